import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** Stands between clients and a port on loopback, as the network does. */
export async function startRelay(port: number) {
  const lines = new Set<{ near: Socket; far: Socket; isSilent: boolean }>();
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    const line = { near, far, isSilent: false };
    near.pipe(far).pipe(near);
    near.on('error', () => {}).on('close', () => line.isSilent || far.destroy());
    far
      .on('error', () => line.isSilent || near.destroy())
      .on('close', () => line.isSilent || lines.delete(line));
    lines.add(line);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const ownPort = (server.address() as AddressInfo).port;
  const cut = () => {
    for (const { near, far } of lines) for (const end of [near, far]) end.destroy();
    lines.clear();
  };
  return {
    port: ownPort,
    url: `http://127.0.0.1:${ownPort}/`,
    /** Ends every connection. */
    cut,
    /** Stops passing on what the server says, while it still hears the clients. */
    deafen: () => lines.forEach(({ far }) => far.unpipe().pause()),
    /** The connections made so far pass nothing more either way, not even their closing. New ones work. */
    silence() {
      for (const line of lines) {
        line.isSilent = true;
        for (const end of [line.near, line.far]) end.unpipe().pause();
      }
    },
    dispose() {
      server.close();
      cut();
    },
  };
}
