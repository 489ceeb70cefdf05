import { sql, type Migration } from 'kysely';

/** What lasts above rooms. Flags are 0 or 1, and lists are JSON. */
export interface DeskTables {
  desks: { id: string; key_hash: string; is_key_saved: number; made_at: number };
  /** A browser's cookie, for a desk or a pupil. A desk's holds its key, sealed with the cookie's own secret. */
  devices: { token_hash: string; desk_id: string | null; pupil_id: string | null; sealed_key: string };
  /** A seat that a device was given. `seat_hash` is the member that it proves. */
  passes: { hash: string; room_id: string; token_hash: string; seat_hash: string };
  kept_rooms: {
    desk_id: string;
    room_id: string;
    code: string;
    title: string;
    activity: string;
    seat_hash: string;
  };
  items: {
    desk_id: string;
    id: string;
    kind: string;
    title: string;
    body: string;
    size: number;
    saved_at: number;
    deleted_at: number | null;
    share_secret: string | null;
  };
  rosters: {
    id: string;
    desk_id: string;
    name: string;
    code: string;
    revision: number;
    shows_places: number;
    invite_hash: string | null;
    /** How far the class's clock is behind UTC, in minutes. It says when a day begins. */
    time_offset: number;
  };
  /** The owner too. */
  teachers: { roster_id: string; desk_id: string; name: string };
  /** A merged pupil's row stays, with no name or card, so that marks which are still to come find their way. */
  pupils: {
    id: string;
    roster_id: string;
    name: string;
    card: string | null;
    school_id: string;
    username: string;
    email: string;
    support: string;
    merged_into: string | null;
  };
  applicants: {
    id: string;
    roster_id: string;
    token_hash: string;
    name: string;
    number: number;
    asked_at: number;
  };
  /** Its id is its room's. `version` is the room's commit that it was last brought up to. */
  sittings: {
    id: string;
    roster_id: string;
    code: string;
    title: string;
    language: string;
    words: string;
    set_at: number;
    due_at: number | null;
    /** For a lesson: when it is taken for abandoned, or when the next began. */
    ends_at: number | null;
    has_begun: number;
    is_over: number;
    check_at: number | null;
    /** The pupil whose practice it is; null for a lesson or homework. */
    practiser: string | null;
    version: number;
  };
  marks: {
    sitting_id: string;
    pupil_id: string;
    percent: number | null;
    is_finished: number;
    words: string;
    version: number;
  };
  overrides: { sitting_id: string; pupil_id: string; percent: number };
  extensions: { sitting_id: string; pupil_id: string; until: number };
  /** One for each word that a pupil has been asked to recall. */
  recalls: {
    roster_id: string;
    pupil_id: string;
    label: string;
    word: string;
    first_day: number | null;
    last_day: number | null;
    streak: number;
    due_day: number;
  };
  /** Which of a sitting's askings are in `recalls` already. */
  askings: { sitting_id: string; pupil_id: string; noted: string };
  /** Written in a room's own commit, and deleted once it has been applied. */
  outbox: { room_id: string; version: number; body: string };
}

/** Each with the columns that put its rows in order. */
export const DESK_TABLE_KEYS = {
  desks: ['id'],
  devices: ['token_hash'],
  passes: ['hash'],
  kept_rooms: ['desk_id', 'room_id'],
  items: ['desk_id', 'id'],
  rosters: ['id'],
  teachers: ['roster_id', 'desk_id'],
  pupils: ['id'],
  applicants: ['id'],
  sittings: ['id'],
  marks: ['sitting_id', 'pupil_id'],
  overrides: ['sitting_id', 'pupil_id'],
  extensions: ['sitting_id', 'pupil_id'],
  recalls: ['roster_id', 'pupil_id', 'label'],
  askings: ['sitting_id', 'pupil_id'],
  outbox: ['room_id', 'version'],
} as const satisfies { [Name in keyof DeskTables]: readonly (keyof DeskTables[Name])[] };

const TABLES = [
  `desks (id text primary key, key_hash text not null unique, is_key_saved integer not null, made_at double precision not null)`,
  `devices (token_hash text primary key, desk_id text, pupil_id text, sealed_key text not null)`,
  `passes (hash text primary key, room_id text not null, token_hash text not null, seat_hash text not null)`,
  `kept_rooms (desk_id text, room_id text, code text not null, title text not null, activity text not null,
    seat_hash text not null, primary key (desk_id, room_id))`,
  `items (desk_id text, id text, kind text not null, title text not null, size integer not null,
    saved_at double precision not null, deleted_at double precision, share_secret text unique, body text not null,
    primary key (desk_id, id))`,
  `rosters (id text primary key, desk_id text not null, name text not null, code text not null unique,
    revision integer not null, shows_places integer not null, invite_hash text unique)`,
  `teachers (roster_id text, desk_id text, name text not null, primary key (roster_id, desk_id))`,
  `pupils (id text primary key, roster_id text not null, name text not null, card text unique, school_id text not null,
    username text not null, email text not null, support text not null, merged_into text)`,
  `applicants (id text primary key, roster_id text not null, token_hash text not null, name text not null,
    number integer not null, asked_at double precision not null)`,
  `sittings (id text primary key, roster_id text not null, code text not null, title text not null, language text not null,
    set_at double precision not null, due_at double precision, ends_at double precision, has_begun integer not null, is_over integer not null, check_at double precision,
    version integer not null, words text not null)`,
  `marks (sitting_id text, pupil_id text, percent integer, is_finished integer not null, words text not null,
    version integer not null, primary key (sitting_id, pupil_id))`,
  `overrides (sitting_id text, pupil_id text, percent integer not null, primary key (sitting_id, pupil_id))`,
  `extensions (sitting_id text, pupil_id text, until double precision not null, primary key (sitting_id, pupil_id))`,
  `outbox (room_id text, version integer, body text not null, primary key (room_id, version))`,
];

const INDEXES = [
  ['devices', 'desk_id'],
  ['devices', 'pupil_id'],
  ['passes', 'room_id'],
  ['passes', 'token_hash'],
  ['kept_rooms', 'room_id'],
  ['items', 'deleted_at'],
  ['teachers', 'desk_id'],
  ['pupils', 'roster_id'],
  ['applicants', 'roster_id'],
  ['sittings', 'roster_id'],
  ['sittings', 'check_at'],
] as const;

export const addDeskTables: Migration = {
  async up(db) {
    for (const table of TABLES) await sql.raw(`create table if not exists ${table}`).execute(db);
    for (const [table, column] of INDEXES)
      await db.schema.createIndex(`${table}_by_${column}`).ifNotExists().on(table).column(column).execute();
  },
};

const RECALL_TABLES = [
  `recalls (roster_id text, pupil_id text, label text, first_day integer, last_day integer, streak integer not null,
    due_day integer not null, word text not null, primary key (roster_id, pupil_id, label))`,
  `askings (sitting_id text, pupil_id text, noted text not null, primary key (sitting_id, pupil_id))`,
];

const RECALL_COLUMNS = [
  ['rosters', 'time_offset', 'integer not null default 0'],
  ['sittings', 'practiser', 'text'],
] as const;

export const addRecallTables: Migration = {
  async up(db) {
    for (const table of RECALL_TABLES) await sql.raw(`create table if not exists ${table}`).execute(db);
    // Only SQLite runs a migration outside a transaction, and so may have been cut short in this one.
    const made = db.isTransaction ? [] : await db.introspection.getTables();
    for (const [table, column, type] of RECALL_COLUMNS) {
      if (made.some(({ name, columns }) => name === table && columns.some((one) => one.name === column)))
        continue;
      await sql.raw(`alter table ${table} add column ${column} ${type}`).execute(db);
    }
  },
};
