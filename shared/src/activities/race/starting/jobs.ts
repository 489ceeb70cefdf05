import type { Context, Job } from '../../activity';
import { begin, callOff, givenBoard, lineUp, sharedStart } from './begin';
import { modeOf } from '../modes/mode-of';
import { sideOf } from '../settings';
import type { RaceEvent, RaceState, RoundRecord } from '../types';
import type { RaceJob, RaceJobResult } from './work';

/** A shared board suits its number of players, so tables that share a seed must ask for the same number. */
const PLAYERS_OF_A_SHARED_BOARD = 6;

const layoutId = ({ seed }: RaceState): string => `layout:${seed}`;
const reviewId = ({ number, endedAt }: RoundRecord): string => `review:${number}:${endedAt}`;
const hintId = ({ after }: { after: string }): string => `hint:${after}`;

export function jobsOwed(state: RaceState): Job<RaceJob>[] {
  const { phase, course, records, par } = state;
  const jobs: Job<RaceJob>[] = [];
  if (phase === 'preparing') jobs.push({ id: layoutId(state), input: layoutJob(state) });
  if (phase === 'racing' && course && par === 'owed')
    jobs.push({ id: 'par', input: { type: 'par', course } });
  const hint = state.practice?.hint;
  if (course && hint && !('move' in hint))
    jobs.push({ id: hintId(hint), input: { type: 'hint', course, after: hint.after }, isQuiet: true });
  for (const record of records) {
    const { mode, review } = record;
    if (review || !modeOf(record).review) continue;
    const runs = record.runs.map(({ member, route }) => ({ member, route }));
    const known = phase === 'over' && record === records.at(-1) && par !== 'owed' ? par : null;
    jobs.push({
      id: reviewId(record),
      input: { type: 'review', mode, course: record.course, par: known, runs },
    });
  }
  return jobs;
}

/** `result` is null for a job that failed. The race carries on without whatever it would have given. */
export function takeResult(
  state: RaceState,
  id: string,
  result: RaceJobResult | null,
  context: Context,
): RaceEvent[] {
  if (state.phase === 'preparing' && id === layoutId(state)) {
    if (result?.layout) return [begin(state, result.layout, context)];
    return [callOff(state, context, true)];
  }
  if (id === 'par') return [{ type: 'par-found', par: result?.par ?? null }];
  const hint = state.practice?.hint;
  if (hint && id === hintId(hint)) return [{ type: 'hint-found', hint: result?.hint ?? null }];
  const record = state.records.find((record) => reviewId(record) === id);
  if (!record) return [];
  return [{ type: 'reviewed', number: record.number, review: result?.review ?? { par: null, slips: {} } }];
}

function layoutJob(state: RaceState): RaceJob {
  const { settings, seed, called, seriesRound } = state;
  const { mode, difficulty, walls, moves } = settings;
  const given = givenBoard(state);
  if (given)
    return { type: 'fit', mode, board: given.board, start: sharedStart(given.board, seriesRound), moves };
  const { traits, boardKind } = modeOf(settings);
  const size = { rows: sideOf(settings, traits), cols: sideOf(settings, traits) };
  const players = state.isSeedShared ? PLAYERS_OF_A_SHARED_BOARD : Math.max(1, lineUp(state, called).length);
  return {
    type: 'generate',
    mode,
    request: { kind: boardKind, size, difficulty, walls, moves, players, seed },
  };
}
