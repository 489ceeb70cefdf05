import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';

const sockets: Socket[] = [];
subscribe('net.client.socket', (message) => sockets.push((message as { socket: Socket }).socket));

export interface Traffic {
  readonly received: number;
  readonly sent: number;
}

/** The bytes on all the connections that this process has made, with HTTP and WebSocket framing and without TCP's. */
export function trafficSince(before: Traffic = { received: 0, sent: 0 }): Traffic {
  return {
    received: sockets.reduce((sum, { bytesRead }) => sum + bytesRead, -before.received),
    sent: sockets.reduce((sum, { bytesWritten }) => sum + (bytesWritten ?? 0), -before.sent),
  };
}
