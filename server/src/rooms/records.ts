import { crc32 } from 'node:zlib';
import { evolveRoom, type RoomEvent } from '@gridhall/shared/room/events';
import { UNOPENED_ROOM, type Room } from '@gridhall/shared/room/state';
import {
  currentVersions,
  FromNewerVersion,
  upgradeEvent,
  upgradeRoom,
  type Versions,
} from '@gridhall/shared/room/upgrades';
import type { StoredRoom } from '../storage/store';
import { Streams, type Receipt, type StoredStream } from './streams';

// A room's commits and snapshots, as the store keeps them.

/** Of a record's wrapping. The shapes inside it have versions of their own. */
const FORMAT = 2;
/** A snapshot in format 1 holds at most this many refusals for each stream. The rest are in the log. */
const CAPPED_REFUSALS = 50;

interface StoredRecord {
  readonly format: number;
  /** They hold for the commits that follow too, until one states others. */
  readonly versions?: Versions;
}

interface Commit extends StoredRecord {
  readonly entries: readonly LogEntry[];
}

interface Snapshot extends StoredRecord {
  readonly room: unknown;
  readonly streams: StoredStream[];
}

/** One decision: its events, and the command that it answers, if any. */
export interface LogEntry {
  readonly events: readonly RoomEvent[];
  readonly receipt?: Receipt;
}

/** All that a room's log comes to. */
export interface RoomAndStreams {
  readonly room: Room;
  readonly streams: Streams;
}

/** A process states its versions in the first commit that it writes to a room. */
export function writeCommit(
  entries: readonly LogEntry[],
  at: number,
  { statesVersions = true } = {},
): string {
  return write({ format: FORMAT, at, ...(statesVersions && { versions: currentVersions() }), entries });
}

export function writeSnapshot({ room, streams }: RoomAndStreams): string {
  return write({ format: FORMAT, versions: currentVersions(), room, streams });
}

/** The entries as they were stored, with no upgrade. */
export function readCommit(commit: string): readonly LogEntry[] {
  return read<Commit>(commit).entries;
}

/** Upgrades the snapshot and each event on the way, so that the rules only ever see today's shapes. */
export function replay({
  snapshot,
  commits,
}: StoredRoom): RoomAndStreams & { readonly mayLackRefusals: boolean } {
  const start = snapshot === null ? null : read<Snapshot>(snapshot);
  const streams = new Streams(start?.streams);
  let versions = start?.versions ?? {};
  let room = start ? upgradeRoom(start.room, versions) : UNOPENED_ROOM;
  for (const commit of commits.map(read<Commit>)) {
    versions = commit.versions ?? versions;
    for (const { events, receipt } of commit.entries) {
      for (const event of events) room = evolveRoom(room, upgradeEvent(event, versions, room));
      if (receipt) streams.note(receipt);
    }
  }
  const isCapped = ([, { refused }]: StoredStream): boolean => refused.length === CAPPED_REFUSALS;
  return { room, streams, mayLackRefusals: start?.format === 1 && start.streams.some(isCapped) };
}

/** A record opens with a checksum of the rest, since a changed byte can leave it good JSON. */
function write(body: object): string {
  const rest = JSON.stringify(body).slice(1);
  return `{"crc":${crc32(rest)},${rest}`;
}

function read<Body extends StoredRecord>(json: string): Body {
  const body = JSON.parse(json) as Body & { crc: number };
  if (body.crc !== crc32(json.slice(json.indexOf(',') + 1))) throw new Error('A record is damaged.');
  if (body.format > FORMAT) throw new FromNewerVersion(`a record in format ${body.format}`);
  return body;
}
