import { itemAt } from '../../core/lists';
import type { MemberId } from '../activity';
import { isBot } from '../bots';
import { spent, waitFor, type Allowance } from '../word-games/allowance';
import { findsOnList, hintsKnownTo, isListDone, type Course } from '../word-games/finding';
import { playerOf } from '../word-games/players';
import { evolveCrossword } from './evolve';
import { isRight, sheetOf, solvedBy, wordCells } from './reading';
import type { CrosswordEvent, CrosswordState, Solver } from './types';

/** Wrong words and hints. A hand hardly notices, but the 676 ways to fill two cells take a script half an hour. */
export const TRIES: Allowance = { interval: 3000, burst: 15 };

/** Some events, and then the verdicts on every word that they leave filled in. */
export function judged(
  before: CrosswordState,
  course: Course,
  first: MemberId,
  events: readonly CrosswordEvent[],
  now: number,
  isLastChance = false,
): CrosswordEvent[] {
  const all = [...events];
  let state = events.reduce(evolveCrossword, before);
  // A set is walked as it grows, and someone who is put back is met again.
  const waiting = new Set([first]);
  // A rival's word may supply the letter that someone else lacked.
  const wakeRivals = (): void => {
    for (const { member, withdrawn } of state.settings.mode === 'grab' ? state.players : [])
      if (!withdrawn && !isBot(member)) waiting.add(member);
  };
  if (events.some(({ type }) => type === 'found')) wakeRivals();
  for (const member of waiting) {
    for (let solver = playerOf(state, member); solver; solver = playerOf(state, member)) {
      const verdict = nextVerdict(state, course, isLastChance ? { ...solver, triesDueAt: 0 } : solver, now);
      if (verdict.length === 0) break;
      state = verdict.reduce(evolveCrossword, state);
      all.push(...verdict);
      if (verdict[0]?.type === 'found') wakeRivals();
    }
    waiting.delete(member);
  }
  return all;
}

/** Words that are still held when play stops are judged at once. One last try gives a script nothing. */
export function lastVerdicts(
  state: CrosswordState,
  course: Course,
  solvers: readonly Solver[],
  now: number,
): CrosswordEvent[] {
  return solvers
    .filter(({ isHeld }) => isHeld)
    .reduce<CrosswordEvent[]>((events, { member }) => judged(state, course, member, events, now, true), []);
}

function nextVerdict(state: CrosswordState, course: Course, solver: Solver, now: number): CrosswordEvent[] {
  const { member, triesDueAt, isHeld } = solver;
  const filled = firstUnjudged(state, course, solver);
  // Before any judging: if right words got through, a script would lose nothing by the wait.
  const mustWait = filled !== null && waitFor(TRIES, triesDueAt, now) > 0;
  if (mustWait !== isHeld) return [{ type: 'held', member, isHeld: mustWait }];
  if (!filled || mustWait) return [];
  const { word, letters } = filled;
  return itemAt(wordCells(course), word).every((cell, step) => isRight(course, cell, itemAt(letters, step)))
    ? found(state, course, solver, word, now)
    : [{ type: 'missed', member, word, spelling: letters.join(''), dueAt: spent(TRIES, triesDueAt, now) }];
}

function firstUnjudged(
  state: CrosswordState,
  course: Course,
  solver: Solver,
): { word: number; letters: string[] } | null {
  const finds = findsOnList(state, solver);
  const solved = solvedBy(course, finds);
  const sheet = sheetOf(state, solver);
  for (const [word, cells] of wordCells(course).entries()) {
    const letters = cells.map((cell) => solved[cell] ?? sheet.letters[cell]?.letter ?? '');
    const isNew = !letters.includes('') && letters.join('') !== sheet.tried[word];
    if (isNew && !finds.some((find) => find.word === word)) return { word, letters };
  }
  return null;
}

export function found(
  state: CrosswordState,
  course: Course,
  solver: Solver,
  word: number,
  now: number,
): CrosswordEvent[] {
  const { member } = solver;
  const { placement, letters } = itemAt(course.puzzle.words, word);
  const isGiven = helpLeft(state, course, solver, word) < 0;
  const find = { word, line: { ...placement, length: letters.length }, at: now, ...(isGiven && { isGiven }) };
  const isDone = state.settings.mode === 'own' && isListDone(course, [...solver.finds, find]);
  return [
    { type: 'found', member, find },
    ...(isDone ? [{ type: 'finished', member, at: now } as const] : []),
  ];
}

/** A word scores as long as it has had no more hints than half its letters. */
export function helpLeft(state: CrosswordState, course: Course, solver: Solver, word: number): number {
  const taken = hintsKnownTo(state, solver).filter((hint) => hint.word === word).length;
  return Math.floor(itemAt(wordCells(course), word).length / 2) - taken;
}

/** When a word that has been held can be judged. */
export function releaseOf({ isHeld, triesDueAt, finishedAt }: Solver): number {
  return isHeld && finishedAt === null ? waitFor(TRIES, triesDueAt, 0) : Infinity;
}
