import type { IncomingMessage, RequestListener, Server } from 'node:http';
import type { Forwarder } from '../cluster/forwarder';

const SOCKET_PATH = '/socket.io/';
const LIVE_PATH = '/api/live/';

export interface Destinations {
  readonly app: RequestListener;
  readonly sockets: Server;
  /** Null on a lone node. */
  readonly forwarder: Forwarder | null;
}

/** Sends each request to the pages, to this node's sockets, or to the node that has its room. */
export function routeRequests(http: Server, { app, sockets, forwarder }: Destinations): void {
  const isForSocket = ({ url }: IncomingMessage): boolean => url?.startsWith(SOCKET_PATH) ?? false;

  http.on('request', (request, response) => {
    const serve = (): void =>
      isForSocket(request) ? void sockets.emit('request', request, response) : app(request, response);
    if (!forwarder || !(isForSocket(request) || request.url?.startsWith(LIVE_PATH))) return serve();
    void forwarder.destinationOf(request).then((node) => {
      if (node) forwarder.forward(node, request, response);
      else serve();
    });
  });

  http.on('upgrade', (request, socket, head) => {
    // An upgraded socket has no error listener of its own, and a reset would end the process.
    socket.on('error', () => socket.destroy());
    if (!isForSocket(request)) return void socket.destroy();
    if (!forwarder) return void sockets.emit('upgrade', request, socket, head);
    void forwarder.destinationOf(request).then((node) => {
      if (node) forwarder.forwardUpgrade(node, request, socket, head);
      else sockets.emit('upgrade', request, socket, head);
    });
  });
}
