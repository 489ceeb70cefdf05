import * as v from 'valibot';
import { accept, type Result } from '../../../core/result';
import { cellsWith, type Move } from '../../../traps/board';
import { slipOf, solvePar, type Par } from '../../../traps/par';
import type { Outing } from '../bots/planner';
import { judgeStep, type StepCommand, type StepRefusal } from '../walking/step';
import type { CommonEvent, Course, Racer, RoundReview, Route, Stepped } from '../types';
import type { BotSight } from './mode';

// What the modes have in common in which each racer has a copy of the board, and a budget of moves.

export const finishSchema = v.strictObject({ type: v.literal('finish') });

export type WalkCommand = StepCommand | v.InferOutput<typeof finishSchema>;

export interface Copy {
  /** Those that are left on it. */
  readonly items: readonly number[];
}

export function newCopy({ board }: Course): Copy {
  return { items: cellsWith(board, 'item') };
}

/** `seen` is whether the table is shown where the step went. */
export function walk(
  { board, budget }: Course,
  racer: Racer<Copy>,
  command: WalkCommand,
  seen: boolean,
): Result<CommonEvent[], StepRefusal> {
  const { member, part } = racer;
  if (command.type === 'finish') return accept([{ type: 'finished', member }]);
  const step = judgeStep(board, part.items, racer.at, command);
  if (!step.ok) return step;
  const { to, outcome, points } = step.value;
  const stepped: Stepped = { type: 'stepped', member, move: command.move, to, outcome, points, seen };
  const isDone = racer.route.length + 1 === budget || part.items.every((cell) => cell === to);
  return accept(isDone ? [stepped, { type: 'finished', member }] : [stepped]);
}

export function withItemTaken<Part extends Copy>(part: Part, { outcome, to }: Stepped): Part {
  return outcome === 'item' ? { ...part, items: part.items.filter((cell) => cell !== to) } : part;
}

export function parOf({ board, start, budget }: Course): Par {
  return solvePar(board, start, budget ?? 0);
}

export function reviewAgainstPar(
  course: Course,
  known: Par | null,
  routes: readonly Pick<Route, 'member' | 'route'>[],
): RoundReview {
  const { board, start, budget } = course;
  const par = known ?? parOf(course);
  // Many in a class take the same route.
  const distinct = [...new Set(routes.map(({ route }) => route))];
  const slipsByRoute = new Map(
    distinct.map((route) => [route, slipOf(board, start, budget ?? 0, par, route)]),
  );
  const slips = routes.flatMap(({ member, route }) => {
    const slip = slipsByRoute.get(route);
    return slip ? [[member, slip] as const] : [];
  });
  return { par, slips: Object.fromEntries(slips) };
}

/** Where a bot stands, for planning from. */
export function outingOf({ course, own }: BotSight): Outing {
  return {
    at: own.at,
    items: own.items ?? [],
    movesLeft: (course.budget ?? 0) - own.moves,
    score: 0,
    route: '',
  };
}

export function stepOrFinish({ own }: BotSight, move: Move | null): WalkCommand {
  return move ? { type: 'step', from: own.at, move } : { type: 'finish' };
}
