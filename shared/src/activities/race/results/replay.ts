import { cellsWith } from '../../../traps/board';
import { positionAfter } from '../../../traps/walk';
import type { RoundRecord, Route } from '../types';

export const MOVE_MS = 480;
/** A long route is hurried, so that its replay takes no more than this. */
export const LONGEST_REPLAY_MS = 20_000;

/** One racer at one moment of a replay. */
interface Snapshot {
  readonly at: number;
  readonly score: number;
  /** The items that this racer could still take. */
  readonly items: readonly number[];
  readonly trail: { readonly start: number; readonly route: string };
}

/** How a finished round is played back. Its moments run from 0 to its length. */
export interface Replay {
  lengthOf(record: RoundRecord): number;
  snapshotOf(record: RoundRecord, run: Route, moment: number): Snapshot;
}

/** Its moments are moves, and all routes go together. */
export const MOVE_BY_MOVE: Replay = {
  lengthOf: ({ runs }) => Math.max(0, ...runs.map(({ route }) => route.length)),
  snapshotOf({ course: { board } }, run, moment) {
    const [{ start }, route] = [run, run.route.slice(0, moment)];
    const { at, score, board: left } = positionAfter(board, start, route);
    return { at, score, items: cellsWith(left, 'item'), trail: { start, route } };
  },
};
