import { once } from 'node:events';
import { createServer } from 'node:http';

/** A server on loopback for the pages that tests write. A browser is set up to take every host name to it. */
export class Site {
  #pages = new Map();
  #server = createServer((request, response) => {
    const { html = '', headers, status = html ? 200 : 404 } = this.#pages.get(request.url) ?? {};
    response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(html);
  });

  static async start() {
    const site = new Site();
    await once(site.#server.listen(0, '127.0.0.1'), 'listening');
    site.port = site.#server.address().port;
    return site;
  }

  serve(html, { host = 'game.test', ...response } = {}) {
    const path = `/${this.#pages.size}`;
    this.#pages.set(path, { html, ...response });
    return `http://${host}${path}`;
  }

  close() {
    this.#server.close();
  }
}
