import { buffer } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { roomPart, seatPart, tablePart } from '@gridhall/shared/room/viewing';
import { readCommit, replay } from '../../server/src/rooms/records';
import { spawnGridhall } from '../cli/run';
import type { Player } from './players';

export interface Findings {
  acknowledged: number;
  /** Of those, the ones that changed the room. */
  accepted: number;
  /** Confirmed to a client, but not in the log. */
  absent: number;
  /** The log has a refusal, and the client was told that it worked. */
  refusalUnheard: number;
  /** The client was told of a refusal that the log doesn't have. */
  refusalUntrue: number;
  duplicated: number;
  /** Clients whose view isn't what the whole log comes to. */
  astray: number;
}

/** Every room's commits, by code. */
async function readLogs(databaseFlags: string[]) {
  const backup = gunzipSync(await buffer(spawnGridhall(['backup', '-', ...databaseFlags]).stdout));
  const records = String(backup)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const commitsOf = (id: string) =>
    records.filter(({ room }) => room === id).map(({ body }) => body as string);
  return new Map(
    records.filter(({ kind }) => kind === 'room').map(({ id, codes }) => [codes[0], commitsOf(id)]),
  );
}

/** Compares what the players were told with what is stored. */
export async function audit(players: Player[], databaseFlags: string[]): Promise<Findings> {
  const findings = {
    acknowledged: 0,
    accepted: 0,
    absent: 0,
    refusalUnheard: 0,
    refusalUntrue: 0,
    duplicated: 0,
    astray: 0,
  };
  for (const [code, commits] of await readLogs(databaseFlags)) {
    const logged = new Map<string, string | null>();
    for (const { receipt } of commits.flatMap(readCommit)) {
      if (!receipt) continue;
      const key = `${receipt.stream}:${receipt.number}`;
      if (logged.has(key)) findings.duplicated++;
      else logged.set(key, receipt.refusal?.code ?? null);
    }
    for (const { confirmed, session } of players.filter(({ ticket }) => ticket.code === code)) {
      for (const [key, refusal] of confirmed) {
        findings.acknowledged++;
        if (refusal === null) findings.accepted++;
        if (!logged.has(key)) findings.absent++;
        else if (logged.get(key) !== refusal)
          findings[refusal === null ? 'refusalUnheard' : 'refusalUntrue']++;
      }
      if (!isDeepStrictEqual(session.confirmed, viewFrom(commits, session.confirmed!.seat.member)))
        findings.astray++;
    }
  }
  const told = players.reduce((sum, { confirmed }) => sum + confirmed.size, 0);
  // Whatever wasn't met above belongs to a room that is gone altogether.
  return { ...findings, acknowledged: told, absent: findings.absent + told - findings.acknowledged };
}

/** Null if the log can't be replayed. */
function viewFrom(commits: string[], member: number) {
  try {
    const { room } = replay({ snapshot: null, covered: 0, commits });
    const view = { room: roomPart(room), table: tablePart(room.tables[0]!), seat: seatPart(room, member) };
    return JSON.parse(JSON.stringify(view));
  } catch {
    return null;
  }
}
