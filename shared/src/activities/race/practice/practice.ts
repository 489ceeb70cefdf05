import { isBot } from '../../bots';
import type { Racer, RaceState } from '../types';
import type { Practice, PracticeView } from './types';

export const TRIES_AT_PAR = 3;

export function newPractice(maxTries: number | null): Practice {
  return { maxTries, tries: [], hints: 0, hint: null, isRevealed: false };
}

/** The one person in a race, if there is only one. */
export function loneRacer({ racers }: RaceState): Racer | undefined {
  const people = racers.filter(({ member }) => !isBot(member));
  return people.length === 1 ? people[0] : undefined;
}

/** Null while it is being worked out, and in a mode that has none. */
export function parScoreOf({ phase, par, records }: RaceState): number | null {
  const reviewed = phase === 'over' ? records.at(-1)?.review?.par : null;
  return (reviewed ?? (par === 'owed' ? null : par))?.score ?? null;
}

/** Whether a limited number of tries has come to its end: by par, by giving up, or by the last try. */
export function isSpent(state: RaceState): boolean {
  const { maxTries = null, tries = [], isRevealed = false } = state.practice ?? {};
  const par = parScoreOf(state) ?? Infinity;
  return (
    maxTries !== null && (isRevealed || tries.length >= maxTries || tries.some(({ score }) => score >= par))
  );
}

export function withholdsSolution(state: RaceState): boolean {
  return state.practice !== null && !state.practice.isRevealed && !isSpent(state);
}

export function practiceView(state: RaceState, { maxTries, tries, hints, hint }: Practice): PracticeView {
  return {
    maxTries,
    scores: tries.map(({ score }) => score),
    hints,
    hint: hint && 'move' in hint ? hint : null,
    showsSolution: !withholdsSolution(state),
    mayRetry: !isSpent(state),
  };
}
