import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { CLI, folderWith } from './command-line.ts';

/** The real daemon, on a free port unless told otherwise. It is killed when the test ends. */
export async function startDaemon({ store = folderWith(), port = 0, args = [], cli = CLI } = {}) {
  const child = spawn('node', [cli, 'serve', '--port', `${port}`, '--store', store, ...args], {
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(child, 'exit');
  const stop = (signal = 'SIGKILL') => Promise.all([exited, child.kill(signal)]).then(([outcome]) => outcome);
  onTestFinished(() => stop());
  const died = exited.then(() => Promise.reject(new Error(`The daemon ended: ${child.stderr.read()}`)));
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), died]);
  const [url] = /ws:\S+/.exec(line);
  return { url, port: Number(new URL(url).port), store, stop, exited };
}

/** A bare JSON-RPC client, so that the tests see what is on the wire. */
export class Client {
  received = [];
  #nextId = 1;
  #waiting = new Map();

  static async open(url, options) {
    const client = new Client();
    client.socket = new WebSocket(url, options);
    client.socket.on('message', (data) => {
      const message = JSON.parse(data);
      client.received.push(message);
      client.#waiting.get(message.id)?.(message);
    });
    await once(client.socket, 'open');
    return client;
  }

  static async ready(url) {
    const client = await Client.open(url);
    await client.call('initialize', { protocolVersion: 1 });
    return client;
  }

  /** Resolves with the whole response. The promise has the request's `id`. */
  call(method, params) {
    const id = this.#nextId++;
    return Object.assign(this.sendRaw(JSON.stringify({ jsonrpc: '2.0', id, method, params }), id), { id });
  }

  sendRaw(frame, id = null) {
    this.socket.send(frame);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  notify(method, params) {
    this.socket.send(JSON.stringify({ jsonrpc: '2.0', method, params }));
  }

  compile(name, text, more) {
    return this.call('dictionary/compile', { name, tiles: 'en', files: [{ name: 'list.txt', text }], ...more });
  }

  async upload(upload, content) {
    const bytes = Buffer.from(content);
    for (let at = 0; at < bytes.length; at += 1 << 20) {
      await this.call('upload/append', { upload, data: bytes.subarray(at, at + (1 << 20)).toString('base64') });
    }
    return { name: upload, upload };
  }

  async names() {
    return (await this.call('dictionary/list')).result.dictionaries.map(({ name }) => name);
  }

  notices(method) {
    return this.received.filter((message) => message.method === method).map(({ params }) => params);
  }

  hears(method, params) {
    return expect.poll(() => this.notices(method)).toContainEqual(expect.objectContaining(params));
  }
}

const rules = (flag, next) => `SFX ${flag} Y 60\n${`SFX ${flag} 0 ĝĝĝĝĝĝĝĝж${next} .\n`.repeat(60)}`;

/** A Hunspell dictionary just within the limits, whose forms take long to skip. So it is sure to be still compiling. */
export const SLOW_FILES = [
  { name: 'slow.aff', text: `SET UTF-8\n${rules('A', '/B')}${rules('B', '')}` },
  { name: 'slow.dic', text: `1\n${'word/A\n'.repeat(5000)}` },
];
