import type { Random } from '../core/random';
import type { Cell, Size } from '../grid/cell';
import type { Messages } from '../generated/tasks';
import type { Form } from './answers';

/** One grid to work on, as a program reads it. */
export interface Case {
  readonly size: Size;
  readonly cells: readonly string[];
  /** The words of the task's own line. */
  readonly args: readonly string[];
}

export type SlipName = keyof Messages['slipAdvice'];

/** What a program with some mistake prints; null where it reads outside the grid, and may print anything. */
export type Misprint = (one: Case) => string | null;

/** An answer, as it is drawn on the grid. */
export interface Sketch {
  /** A walk, or a word from its first letter to its last. It may leave the grid. */
  readonly path?: readonly Cell[];
  readonly cells?: readonly Cell[];
}

export interface Task {
  readonly cells: 'tiles' | 'letters' | 'codes';
  /** The names of the words on its own line. */
  readonly args: readonly ('row' | 'col' | 'budget' | 'moves' | 'word')[];
  readonly form: Form;
  /** What its rows and columns count from. */
  readonly origin: 0 | 1;
  readonly example: Case;
  /** Any case of this size. */
  draw(size: Size, random: Random): Case;
  /** The right answer, or one of them. */
  answer(one: Case): string;
  /** Where several answers are right. `given` has the task's form. */
  accepts?(one: Case, given: string): boolean;
  /** Every set of cases has one that passes each of these. */
  readonly edges: readonly ((one: Case) => boolean)[];
  /** Every set of cases has one that each of these gets wrong. */
  readonly slips: { readonly [Name in SlipName]?: Misprint };
  /** What two answers with the same slip share, where they may be written differently. */
  readonly gistOf?: (answer: string) => string;
  /** Names the slip in one wrong answer, where no one misprint stands for it. */
  diagnose?(one: Case, given: string): SlipName | null;
  sketch(one: Case, answer: string): Sketch;
}

export function accepts(task: Task, one: Case, given: string): boolean {
  return task.accepts ? task.accepts(one, given) : given === task.answer(one);
}
