import * as v from 'valibot';
import { accept, refuse } from '../../core/result';
import { CATALOGUES } from '../../generated/tap';
import type { Activity, MemberId } from '../activity';
import { shareOf } from '../lesson-rules';
import { ranked } from '../standings';
import { EMPTY_SUMMARY } from '../summary';
import { tapRoundKind, type TapRound } from './round-kind';

// The smallest whole game: each player presses a button three times.

const GOAL = 3;

interface TapState {
  readonly taps: Readonly<Record<MemberId, number>>;
  readonly isStopped: boolean;
}

interface TapTypes {
  readonly round: TapRound;
  readonly setup: object;
  readonly state: TapState;
  readonly command: { readonly type: 'tap' };
  readonly event:
    | { readonly type: 'counted'; readonly member: MemberId; readonly taps: number }
    | { readonly type: 'stopped' };
  readonly refusal: { readonly code: 'no-more-taps' };
  readonly tableView: { readonly total: number };
  readonly seatView: { readonly left: number };
  readonly cue: never;
  readonly presence: never;
  readonly jobInput: never;
  readonly jobResult: never;
}

const playersOf = ({ taps }: TapState) =>
  Object.entries(taps).map(([member, score]) => ({ member: Number(member), score }));

export const tap: Activity<TapTypes> = {
  setups: v.strictObject({}),
  commands: v.strictObject({ type: v.literal('tap') }),
  keepsWork: false,

  start: (_, { players }) =>
    accept({ taps: Object.fromEntries(players().map((member) => [member, 0])), isStopped: false }),
  decide({ taps, isStopped }, _, { actor }) {
    const before = taps[actor.id] ?? 0;
    if (isStopped || before === GOAL) return refuse({ code: 'no-more-taps' });
    return accept([{ type: 'counted', member: actor.id, taps: before + 1 }]);
  },
  react({ taps, isStopped }, notice) {
    if (notice.type === 'stop' && !isStopped) return [{ type: 'stopped' }];
    if (notice.type !== 'arrived' || notice.member in taps) return [];
    return [{ type: 'counted', member: notice.member, taps: 0 }];
  },
  evolve: (state, event) =>
    event.type === 'stopped'
      ? { ...state, isStopped: true }
      : { ...state, taps: { ...state.taps, [event.member]: event.taps } },

  tableView: (state) => ({ total: playersOf(state).reduce((sum, { score }) => sum + score, 0) }),
  seatView: ({ taps, isStopped }, { id }) => ({ left: isStopped ? 0 : GOAL - (taps[id] ?? 0) }),
  touches: (event) => (event.type === 'counted' ? [event.member] : 'table'),
  cues: () => [],
  summary(state) {
    const players = playersOf(state).map((player) => ({
      ...player,
      isFinished: player.score === GOAL,
      hints: 0,
      progressAt: null,
      marks: [],
      walk: null,
    }));
    const isOver = state.isStopped || (players.length > 0 && players.every(({ isFinished }) => isFinished));
    const picture = { kind: 'custom', data: null } as const;
    return { ...EMPTY_SUMMARY, hasBegun: true, hasCopies: true, outOf: GOAL, isOver, players, picture };
  },

  game: {
    ...tapRoundKind,
    fields: {},
    nameIn: (language) => CATALOGUES[language].tapText.name,
    setup: () => ({}),
    seating: () => 'own-copy',
    suitsHomework: () => true,
    measure: () => 'points',
    outcomes: (state) =>
      ranked(playersOf(state), (one, other) => other.score - one.score).map((player) => ({
        ...player,
        outOf: GOAL,
        share: shareOf(player.score, GOAL),
        hasActed: player.score > 0,
      })),
  },
};
