import { range } from '../../../../core/lists';
import { cellsOfRoute, ITEM_POINTS, type Board } from '../../../../traps/board';
import type { MemberId } from '../../../activity';
import { LONGEST_REPLAY_MS, MOVE_BY_MOVE, MOVE_MS, type Replay } from '../../results/replay';
import type { RoundRecord } from '../../types';

/** Someone walked into rivals' traps. */
export interface Spring {
  /** The move that did it, from 1. */
  readonly step: number;
  readonly cell: number;
  readonly victim: MemberId;
  readonly hiders: readonly MemberId[];
}

export interface Hidden {
  readonly member: MemberId;
  readonly traps: readonly number[];
}

/** A finished round's `detail`. */
export interface Reveal {
  readonly hidden: readonly Hidden[];
  readonly springs: readonly Spring[];
}

/** One moment of the replay: how many moves have been made, and how many of the springs have gone off. */
export interface Beat {
  readonly step: number;
  readonly sprung: number;
}

const AMBUSH_POINTS = ITEM_POINTS;
/** How many moments the replay rests on a spring, and on the traps that nobody found. */
const REST = 3;

export function springsOn(
  board: Board,
  start: number,
  routes: readonly (Hidden & { route: string })[],
): Spring[] {
  const springs = routes.flatMap(({ member: victim, route }) =>
    cellsOfRoute(board, start, route).flatMap((cell, step, cells): Spring[] => {
      const hiders = routes
        .filter(({ member, traps }) => member !== victim && traps.includes(cell))
        .map(({ member }) => member);
      return hiders.length > 0 && cells.indexOf(cell) === step ? [{ step, cell, victim, hiders }] : [];
    }),
  );
  return springs.sort((one, other) => one.step - other.step || one.cell - other.cell);
}

export function catchesBy(member: MemberId, springs: readonly Spring[]): number {
  return springs.filter(({ hiders }) => hiders.includes(member)).length;
}

export function slipsBy(member: MemberId, springs: readonly Spring[]): number {
  return springs.filter(({ victim }) => victim === member).length;
}

export function pointsFrom(member: MemberId, springs: readonly Spring[]): number {
  return (catchesBy(member, springs) - slipsBy(member, springs)) * AMBUSH_POINTS;
}

export function revealOf({ detail }: RoundRecord): Reveal {
  return (detail as Reveal | undefined) ?? { hidden: [], springs: [] };
}

/** Each cell's traps go off in a beat of their own, after the step that reached them. */
function beatsOf(record: RoundRecord): Beat[] {
  const { springs } = revealOf(record);
  const steps = MOVE_BY_MOVE.lengthOf(record);
  const rest = (beat: Beat): Beat[] => range(REST).map(() => beat);
  const beats = range(steps + 1).flatMap((step) => [
    { step, sprung: springs.filter((spring) => spring.step < step).length },
    ...springs.flatMap((spring, index) => {
      const next = springs[index + 1];
      const isLastOfCell = next?.step !== step || next.cell !== spring.cell;
      return spring.step === step && isLastOfCell ? rest({ step, sprung: index + 1 }).slice(1) : [];
    }),
  ]);
  return [...beats, ...rest({ step: steps + 1, sprung: springs.length })];
}

export function beatAt(record: RoundRecord, moment: number): Beat {
  const beats = beatsOf(record);
  return beats[Math.min(moment, beats.length - 1)] ?? { step: 0, sprung: 0 };
}

export const BEAT_BY_BEAT: Replay = {
  lengthOf: (record) => beatsOf(record).length - 1,
  snapshotOf(record, run, moment) {
    const { step, sprung } = beatAt(record, moment);
    const walked = MOVE_BY_MOVE.snapshotOf(record, run, step);
    return {
      ...walked,
      score: walked.score + pointsFrom(run.member, revealOf(record).springs.slice(0, sprung)),
    };
  },
};

export function revealMs(record: RoundRecord): number {
  return Math.min(LONGEST_REPLAY_MS, beatsOf(record).length * MOVE_MS);
}
