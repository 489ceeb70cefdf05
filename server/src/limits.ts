/** What `--limit NAME=NUMBER` can change. Each default is above what a school does from one address. */
export const DEFAULT_LIMITS = {
  /** A second, for each seat. Five seconds' worth may come at once. */
  commands: 60,
  /** In one class, over all its rounds. */
  tables: 5000,
  /** Of one room's stored history. */
  'room-megabytes': 500,
  /** To the API, a minute, from one address. A large one, or a report, counts as several. */
  requests: 12_000,
  /** An hour, from one address. A play link counts as one. */
  'new-rooms': 3000,
  /** A minute, from one address. Wrong passwords have a count of their own, to the same limit. */
  'wrong-codes': 300,
  /** Puzzles and boards waiting for a worker. */
  'room-jobs': 2000,
  /** PDFs waiting for a worker. Uploads and reports have a count of their own, to the same limit. */
  'file-jobs': 100,
  /** For making one puzzle, board or PDF. */
  'job-seconds': 120,
  /** For reading one upload, or writing one report. */
  'file-seconds': 20,
  /** Of one worker's heap. */
  'job-megabytes': 256,
  /** On the server. */
  desks: 10_000,
  /** On one desk. */
  classes: 100,
  /** Lessons and homeworks, in one class. */
  sittings: 2000,
  /** On one desk, with its kept rooms. */
  'library-items': 5000,
  'library-megabytes': 100,
  /** Waiting to go out to one connection. */
  'unread-megabytes': 8,
};

export type LimitName = keyof typeof DEFAULT_LIMITS;
export type Limits = Readonly<Record<LimitName, number>>;
