import type { Board } from '../../../traps/board';
import { generateBoard, type GenerateRequest } from '../../../traps/generate';
import type { Par } from '../../../traps/par';
import { modeOf } from '../modes/mode-of';
import { parOf } from '../modes/own-copy';
import { hintAfter } from '../practice/hint';
import type { Hint } from '../practice/types';
import type { Mode } from '../settings';
import type { Course, Layout, RoundReview, Route } from '../types';

export type RaceJob =
  | { readonly type: 'generate'; readonly mode: Mode; readonly request: GenerateRequest }
  | {
      readonly type: 'fit';
      readonly mode: Mode;
      readonly board: Board;
      readonly start: number;
      readonly moves: number | null;
    }
  | { readonly type: 'hint'; readonly course: Course; readonly after: string }
  | { readonly type: 'par'; readonly course: Course }
  | {
      readonly type: 'review';
      readonly mode: Mode;
      readonly course: Course;
      readonly par: Par | null;
      readonly runs: readonly Pick<Route, 'member' | 'route'>[];
    };

export interface RaceJobResult {
  readonly layout?: Layout | undefined;
  readonly par?: Par;
  readonly hint?: Hint;
  readonly review?: RoundReview | undefined;
}

/** What is too slow for the main thread. */
export function work(job: RaceJob): RaceJobResult {
  switch (job.type) {
    case 'generate': {
      const generated = generateBoard(job.request);
      if (!generated.ok) return {};
      const { board, budget, target, compromise } = generated.value;
      const hasTarget = target && !modeOf(job).hasPar;
      return { layout: { board, budget, compromise, target: hasTarget ? target.score : null } };
    }
    case 'fit':
      return { layout: modeOf(job).fit?.(job.board, job.start, job.moves) };
    case 'hint':
      return { hint: hintAfter(job.course, job.after) };
    case 'par':
      return { par: parOf(job.course) };
    case 'review':
      return { review: modeOf(job).review?.(job.course, job.par, job.runs) };
  }
}
