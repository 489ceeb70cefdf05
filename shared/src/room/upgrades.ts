import type { ActivityName } from '../activities/catalog';
import { ACTIVITY_NAMES, rulesOf } from '../activities/rules';
import type { Stored, Upgrade } from '../activities/upgrade';
import type { RoomEvent } from './events';
import { ROOM_UPGRADES } from './room-upgrades';
import { roundsOf, tableAt, type Room, type Round, type Table } from './state';

/** The version of the room's own shapes, and of each activity's. One that is left out is 1. */
export type Versions = Readonly<Partial<Record<string, number>>>;

/** What was stored is sound, but this version of Gridhall is too old to read it. */
export class FromNewerVersion extends Error {
  override readonly name = 'FromNewerVersion';
}

export function currentVersions(): Versions {
  const versions = ACTIVITY_NAMES.map((name) => [name, 1 + (rulesOf(name).upgrades?.length ?? 0)] as const);
  return {
    room: 1 + ROOM_UPGRADES.length,
    ...Object.fromEntries(versions.filter(([, version]) => version > 1)),
  };
}

/** A stored snapshot, in today's shape. */
export function upgradeRoom(stored: unknown, versions: Versions): Room {
  const room = upgradedState(stored, owed('room', versions)) as Room;
  return { ...room, tables: room.tables.map((table) => upgradeTable(table, versions)) };
}

/** A stored event, in today's shape. `room` is what it applies to. */
export function upgradeEvent(stored: unknown, versions: Versions, room: Room): RoomEvent {
  const event = upgradedEvent(stored, room, owed('room', versions)) as RoomEvent;
  switch (event.type) {
    case 'opened':
    case 'round-started':
      return { ...event, round: upgradeRound(event.round, versions) };
    case 'table-opened':
      return { ...event, table: upgradeTable(event.table, versions) };
    case 'played': {
      const round = roundsOf(tableAt(room, event.table)).find(({ number }) => number === event.round);
      const upgrades = round ? owed(round.activity, versions) : [];
      return upgrades.length > 0
        ? { ...event, event: upgradedEvent(event.event, round?.state, upgrades) }
        : event;
    }
    default:
      return event;
  }
}

function upgradeTable<Kind extends Table>(table: Kind, versions: Versions): Kind {
  const upgrade = (round: Round): Round => upgradeRound(round, versions);
  return { ...table, round: upgrade(table.round), shelf: table.shelf.map(upgrade) };
}

function upgradeRound(round: Round, versions: Versions): Round {
  return { ...round, state: upgradedState(round.state, owed(round.activity, versions)) };
}

/** The upgrades that something has not had. */
function owed(name: ActivityName | 'room', versions: Versions): readonly Upgrade[] {
  if (name !== 'room' && !ACTIVITY_NAMES.includes(name)) throw new FromNewerVersion(`the activity ${name}`);
  const upgrades = name === 'room' ? ROOM_UPGRADES : (rulesOf(name).upgrades ?? []);
  const version = versions[name] ?? 1;
  if (version > 1 + upgrades.length) throw new FromNewerVersion(`version ${version} of ${name}`);
  return upgrades.slice(version - 1);
}

function upgradedState(state: unknown, upgrades: readonly Upgrade[]): unknown {
  return upgrades.reduce((old, upgrade) => upgrade.state?.(old) ?? old, state as Stored);
}

function upgradedEvent(event: unknown, state: unknown, upgrades: readonly Upgrade[]): unknown {
  return upgrades.reduce((old, upgrade) => upgrade.event?.(old, state as Stored) ?? old, event as Stored);
}
