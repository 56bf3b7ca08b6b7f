import {
  AbstractMessageReader,
  AbstractMessageWriter,
  createMessageConnection,
  type DataCallback,
  type Message,
  type MessageConnection,
} from 'vscode-jsonrpc';

export interface Transport {
  connection: MessageConnection;
  /** Hands over a message that has come from the socket. */
  receive(message: Message): void;
}

/** JSON-RPC over anything that carries whole messages. The caller must have loaded vscode-jsonrpc's entry for its platform. */
export function transportOver(send: (message: Message) => void): Transport {
  let deliver: DataCallback | undefined;
  class Reader extends AbstractMessageReader {
    listen(callback: DataCallback) {
      deliver = callback;
      return { dispose() {} };
    }
  }
  class Writer extends AbstractMessageWriter {
    async write(message: Message) {
      send(message);
    }
    end() {}
  }
  const connection = createMessageConnection(new Reader(), new Writer());
  connection.listen();
  return { connection, receive: (message) => deliver?.(message) };
}
