import { rowsOf } from '@gridhall/shared/grid/cell';
import type { Form } from '@gridhall/shared/tasks/answers';
import { isText } from '@gridhall/shared/tasks/starters';
import type { Case, Task } from '@gridhall/shared/tasks/task';

// What the page asks of `harness.py`, and what comes back.

export interface Order {
  readonly source: string;
  readonly grid: readonly (string | number)[][];
  readonly args: readonly (string | number)[];
  readonly form: Form;
  /** The most lines that may be run. */
  readonly steps: number;
  readonly records: boolean;
}

export type Fault = { readonly line: number | null } & (
  | { readonly kind: 'syntax' | 'error'; readonly name: string; readonly text: string }
  /** The last three are the page's own, for a Python that had to be ended. */
  | { readonly kind: 'steps' | 'no-function' | 'clock' | 'stopped' | 'crashed' }
);

export interface Step {
  readonly line: number;
  readonly reads: readonly number[];
  readonly writes: readonly (readonly [cell: number, value: string])[];
  readonly variables: readonly (readonly [name: string, value: string])[];
  /** How much had been printed by its end. */
  readonly printed: number;
}

export interface CaseRun {
  readonly answer: string | null;
  readonly fault: Fault | null;
  readonly printed: string;
  readonly steps: readonly Step[];
  readonly hasMoreSteps: boolean;
}

/** A search of every route needs a few million on the example. Any other task needs a few thousand. */
export function stepsAllowed({ args }: Task): number {
  return args.includes('budget') ? 20_000_000 : 1_000_000;
}

export function orderFor(source: string, task: Task, one: Case, records = false): Order {
  return {
    source,
    grid: rowsOf(
      one.size,
      one.cells.map((cell) => (task.cells === 'letters' ? cell : Number(cell))),
    ),
    args: task.args.map((name, index) => (isText(name) ? (one.args[index] ?? '') : Number(one.args[index]))),
    form: task.form,
    steps: stepsAllowed(task),
    records,
  };
}
