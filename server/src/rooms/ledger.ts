import { crc32 } from 'node:zlib';
import { evolveRoom, type RoomEvent } from '@gridhall/shared/room/events';
import { UNOPENED_ROOM, type Room } from '@gridhall/shared/room/state';
import type { StoredRoom } from '../storage/store';
import { Streams, type Receipt, type StoredStream } from './streams';

/** The version of the stored commits and snapshots. */
const FORMAT = 1;
/** A snapshot without `hasAllRefusals` holds at most this many for each stream. The rest are in the log. */
const CAPPED_REFUSALS = 50;

interface Snapshot {
  readonly room: Room;
  readonly streams: StoredStream[];
  readonly hasAllRefusals?: true;
}

export interface Entry {
  readonly events: readonly RoomEvent[];
  readonly receipt?: Receipt;
}

/** All that a room's log comes to. */
export interface Ledger {
  readonly room: Room;
  readonly streams: Streams;
}

export function writeCommit(entries: readonly Entry[], at: number): string {
  return write({ format: FORMAT, at, entries });
}

export function writeSnapshot({ room, streams }: Ledger): string {
  return write({ format: FORMAT, room, streams, hasAllRefusals: true });
}

export function readCommit(commit: string): readonly Entry[] {
  return read<{ entries: Entry[] }>(commit).entries;
}

export function replay({ snapshot, commits }: StoredRoom): Ledger & { readonly mayLackRefusals: boolean } {
  const start = snapshot === null ? null : read<Snapshot>(snapshot);
  const streams = new Streams(start?.streams);
  let room = start?.room ?? UNOPENED_ROOM;
  for (const { events, receipt } of commits.flatMap(readCommit)) {
    room = events.reduce(evolveRoom, room);
    if (receipt) streams.note(receipt);
  }
  const isCapped = ([, { refused }]: StoredStream): boolean => refused.length === CAPPED_REFUSALS;
  return {
    room,
    streams,
    mayLackRefusals: start !== null && !start.hasAllRefusals && start.streams.some(isCapped),
  };
}

/** A record opens with a checksum of the rest, since a changed byte can leave it good JSON. */
function write(body: object): string {
  const rest = JSON.stringify(body).slice(1);
  return `{"crc":${crc32(rest)},${rest}`;
}

function read<Body>(json: string): Body {
  const body = JSON.parse(json) as Body & { crc: number; format: number };
  if (body.crc !== crc32(json.slice(json.indexOf(',') + 1))) throw new Error('A record is damaged.');
  if (body.format !== FORMAT)
    throw new Error(`Stored in format ${body.format}, but this version reads ${FORMAT}.`);
  return body;
}
