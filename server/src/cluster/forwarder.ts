import { ServerResponse, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { createProxyServer, type ProxyServerOptions } from 'httpxy';
import type { Logger } from 'pino';
import { HOP_HEADER, type Callers } from '../http/callers';
import type { Meter } from '../meter';
import type { Node, Store } from '../storage/store';
import { Locator } from './locator';

const WATCH_MS = 500;
const UPGRADE_PATIENCE_MS = 2000;
const BAD_GATEWAY = 'HTTP/1.1 502 Bad Gateway\r\nConnection: close\r\nContent-Length: 0\r\n\r\n';

export interface ForwarderParts {
  readonly store: Store;
  readonly callers: Callers;
  /** This node's own, by which it knows itself among the others. */
  readonly secret: string;
  readonly meter: Meter;
  readonly log: Logger;
}

/** A request that is still open: a long poll's response, or a WebSocket. */
type Tunnel = ServerResponse | Duplex;

/** Passes a room's live traffic to the node that has the room. It dials only addresses from the database. */
export class Forwarder {
  readonly #parts: ForwarderParts;
  readonly #locator: Locator;
  readonly #proxy = createProxyServer({ upgradeTimeout: UPGRADE_PATIENCE_MS });
  readonly #tunnels = new Map<Tunnel, Node>();
  readonly #upgraded = new WeakSet<Tunnel>();
  readonly #watch: NodeJS.Timeout;

  constructor(parts: ForwarderParts) {
    this.#parts = parts;
    this.#locator = new Locator(parts.store);
    this.#watch = setTimeout(() => void this.#cutDeadTunnels(), WATCH_MS);
    this.#proxy.on('error', (error, _request, tunnel) => {
      const node = tunnel && this.#tunnels.get(tunnel as Tunnel);
      if (!node) return;
      parts.log.warn({ err: error, address: node.address }, 'Could not forward to another node');
      this.#cut(tunnel as Tunnel);
    });
    this.#proxy.on('proxyReqWs', (onwardRequest, _request, socket) => {
      onwardRequest.once('upgrade', (_response, onward) => {
        this.#upgraded.add(socket);
        socket.once('close', () => onward.destroy());
      });
    });
  }

  /** The other node that a request is for, or null if it is for this one. */
  async destinationOf(request: IncomingMessage): Promise<Node | null> {
    // One hop at most, so that two nodes that disagree can't make a loop.
    if (HOP_HEADER in request.headers) return null;
    const query = new URLSearchParams(request.url?.split('?')[1]);
    const node = await this.#locator.locate(query.get('room') ?? '', query.get('id'));
    return node?.secret === this.#parts.secret ? null : node;
  }

  forward(node: Node, request: IncomingMessage, response: ServerResponse): void {
    void this.#proxy.web(request, response, this.#begin(node, request, response));
  }

  forwardUpgrade(node: Node, request: IncomingMessage, socket: Duplex, head: Buffer): void {
    void this.#proxy.ws(request, socket as Socket, this.#begin(node, request, socket), head);
  }

  close(): void {
    clearTimeout(this.#watch);
    for (const tunnel of this.#tunnels.keys()) this.#cut(tunnel);
  }

  #begin(node: Node, request: IncomingMessage, tunnel: Tunnel): ProxyServerOptions {
    this.#parts.meter.forwarded();
    if (!tunnel.destroyed) this.#tunnels.set(tunnel, node);
    tunnel.once('close', () => this.#tunnels.delete(tunnel));
    const hop = `${node.secret} ${this.#parts.callers.addressOf(request)}`;
    return { target: node.address, headers: { [HOP_HEADER]: hop } };
  }

  /** A frozen node leaves its sockets open, and its clients would otherwise wait for a heartbeat to fail. */
  async #cutDeadTunnels(): Promise<void> {
    const tunnels = [...this.#tunnels];
    const live = tunnels.length > 0 ? await this.#parts.store.liveNodes().catch(() => null) : null;
    for (const [tunnel, node] of tunnels) {
      if (this.#tunnels.has(tunnel) && live?.every(({ id }) => id !== node.id)) this.#cut(tunnel);
    }
    this.#watch.refresh();
  }

  /** With an answer where one can still be given, or a load balancer would take this node for the dead one. */
  #cut(tunnel: Tunnel): void {
    this.#tunnels.delete(tunnel);
    if (tunnel instanceof ServerResponse && !tunnel.headersSent) tunnel.writeHead(502).end();
    else if (tunnel instanceof ServerResponse || this.#upgraded.has(tunnel)) tunnel.destroy();
    else tunnel.end(BAD_GATEWAY, () => tunnel.destroy());
  }
}
