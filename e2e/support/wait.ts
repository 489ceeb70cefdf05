import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { until, type Session } from '../../client/src/headless';

const PATIENCE_MS = 60_000;

/** Polls until a condition holds. For code that also runs outside a test runner. */
export async function waitUntil(what: string, condition: () => unknown) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    await sleep(20);
  }
}

/** Waits until the server has answered all that some sessions have sent. */
export async function settled(...sessions: Session[]) {
  await Promise.all(sessions.map((session) => until(session, ({ status }) => status === 'saved')));
}

/** For a program that can't be asked to take any port. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
