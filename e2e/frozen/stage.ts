// The server that a fixture is made on, and the rooms that have been opened on it.
import { range } from '@gridhall/shared/core/lists';
import { createRoom, joinRoom, newSecret, until, type Session } from '../../client/src/headless';
import { TestServer } from '../support/server';

export const server = await new TestServer(
  '--limit',
  'commands=100000',
  '--limit',
  'requests=100000',
).start();
export const rooms: Record<string, { code: string; seats: string[]; sessions: Session[] }> = {};

export async function open(name: string, activity: any, setup: any, guests = 1) {
  const made: any = await createRoom(server.url, activity, setup);
  const seats = [made.value.seat, ...range(guests).map(() => newSecret())];
  const sessions = [];
  for (const seat of seats) {
    const session = joinRoom({ ...made.value, seat });
    session.on({ refused: ({ code }) => console.error(`${name}: refused as ${code}`) });
    await until(session, ({ view }) => view);
    sessions.push(session);
  }
  rooms[name] = { code: made.value.code, seats, sessions };
  return sessions as [Session, Session, ...Session[]];
}

/** Changes nothing, often enough that the room as it now stands goes into a snapshot. */
export function forceSnapshot(host: Session) {
  const { locked } = host.view!.room;
  for (let count = 0; count < 500; count++) host.send({ type: 'set-lock', locked });
}
