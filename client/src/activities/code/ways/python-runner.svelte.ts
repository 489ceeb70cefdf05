import { readCases } from '@gridhall/shared/tasks/cases';
import { dealCases } from '@gridhall/shared/tasks/deal';
import { judge, printedFor } from '@gridhall/shared/tasks/judge';
import type { Case, Task } from '@gridhall/shared/tasks/task';
import { orderFor, type CaseRun } from '../python/orders';
import { python } from '../python/python.svelte';
import type { RunOutcome, Workbench } from '../workbench.svelte';

/** Holds a case's line in the output, and is no answer of any form. */
const NO_ANSWER = '?';

/** Runs a student's function on the example, or on the server's cases. */
export class PythonRunner {
  isBusy = $state(false);

  readonly #bench: Workbench;
  #stopper = new AbortController();

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  runExample(source: string): Promise<void> {
    return this.#whileBusy(async (task, signal) => {
      const runs = await runAll(source, task, [task.example], signal);
      this.#showUnsent('example', task, [task.example], source, runs);
    });
  }

  check(source: string): Promise<void> {
    return this.#whileBusy(async (task, signal) => {
      if (this.#bench.isEntry && !(await this.#rehearse(source, task, signal))) return;
      const attempt = await this.#bench.deal(signal);
      if (!attempt) return;
      const cases = readCases(attempt.input, task.args.length);
      const runs = await runAll(source, task, cases, signal);
      // An error on some cases is a verdict like any other, but a typing slip spends no attempt.
      const isFit =
        runs.length === cases.length && runs.every(({ fault }) => !fault || fault.kind === 'error');
      if (attempt.isEntry ? !signal.aborted : isFit)
        this.#bench.handIn(attempt, outputOf(runs, cases), { source, runs });
      else if (!attempt.isEntry) this.#showUnsent('unsent', task, cases, source, runs);
    });
  }

  stop(): void {
    this.#stopper.abort();
    python.stop();
  }

  /** Shows a program's faults on other boards, so that a crash neither spoils the one entry nor gives the contest's away. */
  async #rehearse(source: string, task: Task, signal: AbortSignal): Promise<boolean> {
    const cases = dealCases(task, 'rehearsal');
    const runs = await runAll(source, task, cases, signal);
    const isSound = runs.length === cases.length && runs.every(({ fault }) => !fault);
    if (!isSound) this.#showUnsent('unsent', task, cases, source, runs);
    return isSound;
  }

  async #whileBusy(work: (task: Task, signal: AbortSignal) => Promise<void>): Promise<void> {
    if (this.isBusy || python.status === 'unfit') return;
    this.isBusy = true;
    this.#stopper = new AbortController();
    const { task } = this.#bench;
    try {
      if (await python.start()) await work(task, this.#stopper.signal);
    } finally {
      this.isBusy = false;
    }
  }

  #showUnsent(kind: RunOutcome['kind'], task: Task, cases: Case[], source: string, runs: CaseRun[]): void {
    if (task !== this.#bench.task || runs.length === 0) return;
    const output = outputOf(runs, cases);
    const [verdict, printed] = [judge(task, cases, output), printedFor(task, cases, output)];
    this.#bench.show({ kind, cases, verdict, printed, python: { source, runs } });
  }
}

/** It stops at a fault that every case would have, or wait for. */
async function runAll(
  source: string,
  task: Task,
  cases: readonly Case[],
  signal: AbortSignal,
): Promise<CaseRun[]> {
  const runs: CaseRun[] = [];
  for (const one of cases) {
    const fault = runs.at(-1)?.fault;
    if (signal.aborted || (fault && fault.kind !== 'error')) break;
    runs.push(await python.run(orderFor(source, task, one)));
  }
  return runs;
}

function outputOf(runs: readonly CaseRun[], cases: readonly Case[]): string {
  return cases.map((_, index) => runs[index]?.answer ?? NO_ANSWER).join('\n');
}
