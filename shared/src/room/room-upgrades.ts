import type { Stored, Upgrade } from '../activities/upgrade';

/**
 * In version 1 a table's id was its index, and a class kept every table, to work its report out from. An upgraded
 * class has no results yet: they are recorded, and its finished tables closed, when it next wakes.
 */
const toClosingTables: Upgrade = {
  state(room) {
    const tables = (room.tables as Stored[]).map(withId);
    const classroom = room.classroom && withResults(room.classroom as Stored);
    return {
      ...room,
      members: (room.members as Stored[]).map(withWait),
      tables,
      tablesOpened: tables.length,
      classroom,
    };
  },
  event(event, { tablesOpened }) {
    switch (event.type) {
      case 'joined':
        return { ...event, member: withWait(event.member as Stored) };
      case 'class-opened':
        return { ...event, classroom: withResults(event.classroom as Stored) };
      case 'run-began':
        return { ...event, run: { ...(event.run as Stored), results: [] } };
      case 'table-opened':
        return { ...event, table: withId(event.table as Stored, tablesOpened) };
      default:
        return event;
    }
  },
};

function withId(table: Stored, id: unknown): Stored {
  const assignment = table.assignment && { playsFor: {}, ...(table.assignment as Stored), isRecorded: false };
  return { ...table, id, assignment };
}

function withWait(member: Stored): Stored {
  return { awaitedUntil: null, ...member };
}

function withResults(classroom: Stored): Stored {
  return {
    refusedNames: [],
    ...classroom,
    runs: (classroom.runs as Stored[]).map((run) => ({ ...run, results: [] })),
  };
}

/** Version 3 keeps a cup and a tally of wins. */
const toParty: Upgrade = {
  state: (room) => ({
    ...room,
    party: { cup: null, bots: null, gamesWon: {}, cupsWon: {}, countedRound: 0, briefed: {}, reactions: {} },
  }),
};

/** Version 4 may be a sitting. All that it adds is optional. */
const toSittings: Upgrade = {};

/** Version 5 may have crosswords and word runs, and words to review. */
const toRecall: Upgrade = {};

/** Version 6 may have programming tasks. */
const toTasks: Upgrade = {};

/** Version 7 may be for one person alone, and remember the words that it has met. */
const toSolo: Upgrade = {};

export const ROOM_UPGRADES: readonly Upgrade[] = [
  toClosingTables,
  toParty,
  toSittings,
  toRecall,
  toTasks,
  toSolo,
];
