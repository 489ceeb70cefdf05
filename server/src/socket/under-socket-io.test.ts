import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, it, onTestFinished } from 'vitest';
import { SocketWriter } from './socket-writer';
import { afterEarlierPackets, onEveryPacket } from './under-socket-io';

/** Either side of each length at which a WebSocket frame's header grows, in one-byte and three-byte characters. */
const TEXTS = [126, 2 ** 16].flatMap((edge) =>
  ['a', '李'].flatMap((first) => Array.from({ length: 24 }, (_, less) => first + 'a'.repeat(edge - less))),
);

it.each(['websocket', 'polling', 'polling,websocket'])(
  'delivers messages of any length, and repeats, by %s',
  async (transport) => {
    const http = createServer();
    const server = new Server(http);
    server.on('connection', (socket) => {
      const writer = new SocketWriter(socket, Infinity, () => undefined);
      for (const text of TEXTS)
        for (const name of ['frame', 'frame', 'denied'] as const) writer.sendJson(name, JSON.stringify(text));
      writer.send('progress', 1);
    });
    await once(http.listen(0, '127.0.0.1'), 'listening');
    const client = io(`http://127.0.0.1:${(http.address() as AddressInfo).port}`, {
      transports: transport.split(','),
    });
    onTestFinished(async () => {
      client.close();
      await server.close();
    });

    const heard: unknown[][] = [];
    client.onAny((...message: unknown[]) => heard.push(message));
    await new Promise((resolve) => client.once('progress', resolve));
    const sent = TEXTS.flatMap((text) => ['frame', 'frame', 'denied'].map((name) => [name, text]));
    expect(heard).toEqual([...sent, ['progress', 1]]);
  },
);

it('hears of each packet, and can act after the events of those before it but before its own', async () => {
  const http = createServer();
  const server = new Server(http);
  const order: string[] = [];
  server.on('connection', (socket) => {
    onEveryPacket(socket, ({ length }) => afterEarlierPackets(() => order.push(`packet of ${length}`)));
    socket.onAny((name) => order.push(name));
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const client = io(`http://127.0.0.1:${(http.address() as AddressInfo).port}`, {
    transports: ['websocket'],
  });
  onTestFinished(async () => {
    client.close();
    await server.close();
  });
  client.emit('a').emit('bb');
  await expect.poll(() => order).toEqual(['packet of 6', 'a', 'packet of 7', 'bb']);
});
