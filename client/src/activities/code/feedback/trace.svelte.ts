import { itemAt } from '@gridhall/shared/core/lists';
import type { Cell } from '@gridhall/shared/grid/cell';
import type { Case } from '@gridhall/shared/tasks/task';
import { orderFor, type CaseRun, type Step } from '../python/orders';
import { python } from '../python/python.svelte';
import type { Workbench } from '../workbench.svelte';

/** More than the harness records. */
const STEPS_TO_RECORD = 10_000;

/** The run of the case on show, line by line. Recording is slow, so a case is run again for it when it is looked at. */
export class Trace {
  /** How many steps have been taken. */
  position = $state(0);
  #recorded = $state.raw<(CaseRun & { readonly source: string }) | null>(null);

  constructor(bench: Workbench) {
    $effect(() => {
      const { outcome, index, task } = bench;
      const run = outcome?.python?.runs[index];
      this.#recorded = null;
      this.position = 0;
      // One that Python had to be ended for would only hang again.
      if (!outcome?.python || !run || !['error', 'steps', undefined].includes(run.fault?.kind)) return;
      const { source } = outcome.python;
      const order = orderFor(source, task, itemAt(outcome.cases, index), true);
      let isWanted = true;
      void python.run({ ...order, steps: STEPS_TO_RECORD }).then((recorded) => {
        if (!isWanted) return;
        this.#recorded = { ...recorded, source };
        if (run.fault?.kind === 'error' && !recorded.hasMoreSteps) this.position = recorded.steps.length;
      });
      return () => (isWanted = false);
    });
  }

  get length(): number {
    return this.#recorded?.steps.length ?? 0;
  }

  get hasMoreSteps(): boolean {
    return this.#recorded?.hasMoreSteps ?? false;
  }

  /** The last one taken. */
  get step(): Step | undefined {
    return this.#recorded?.steps[this.position - 1];
  }

  get lineText(): string {
    return this.#recorded?.source.split('\n')[(this.step?.line ?? 0) - 1]?.trim() ?? '';
  }

  /** Where the program's own `row` and `col` point. */
  get place(): Cell | null {
    const { row, col } = Object.fromEntries(this.step?.variables ?? []);
    return /^\d+ \d+$/.test(`${row} ${col}`) ? { row: Number(row), col: Number(col) } : null;
  }

  seek(position: number): void {
    this.position = Math.max(0, Math.min(position, this.length));
  }

  /** The case with what the program has written to it so far. */
  applyTo(one: Case): Case {
    const cells = [...one.cells];
    for (const { writes } of this.#recorded?.steps.slice(0, this.position) ?? []) {
      for (const [index, value] of writes) if (index < cells.length) cells[index] = value;
    }
    return { ...one, cells };
  }
}
