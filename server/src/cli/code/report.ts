import { entryOf } from '@gridhall/shared/activities/code/contest';
import { itemAt, range } from '@gridhall/shared/core/lists';
import { CATALOGUES } from '@gridhall/shared/generated/tasks';
import { cellAt, isSameCell, rowsOf, type Cell } from '@gridhall/shared/grid/cell';
import { gridCellsIn } from '@gridhall/shared/tasks/answers';
import { writeCases } from '@gridhall/shared/tasks/cases';
import { firstFailure, printedFor, type Verdict } from '@gridhall/shared/tasks/judge';
import type { Case, Task } from '@gridhall/shared/tasks/task';
import { TASKS } from '@gridhall/shared/tasks/tasks';
import type { TaskId } from '@gridhall/shared/tasks/tracks';
import { remarkOn } from '@gridhall/shared/tasks/wording';
import { counted } from '../phrases';
import type { Fault, ProgramRun } from './run-program';

export interface Check {
  readonly id: TaskId;
  readonly cases: readonly Case[];
  /** Null for a server's cases. */
  readonly seed: string | null;
  /** Others have yet to enter on a contest's boards, so their answers aren't shown. */
  readonly isEntry: boolean;
  readonly run: ProgramRun;
  /** Null if the program didn't run to its end. */
  readonly verdict: Verdict | null;
}

const OUTSIDE_THE_GRID = ' That often means an index outside the grid.';
const SIGNAL_ADVICE: Readonly<Record<string, string>> = {
  SIGSEGV: OUTSIDE_THE_GRID,
  SIGBUS: OUTSIDE_THE_GRID,
  SIGABRT: OUTSIDE_THE_GRID,
  SIGFPE: ' That often means a division by zero.',
};

/** The case that went wrong, or that the program was on when it stopped; null if there is none to name. */
function failingCase({ cases, isEntry, run, verdict }: Check): number | null {
  if (isEntry) return null;
  if (verdict) return verdict.isPassed ? null : firstFailure(verdict);
  const answered = run.output.match(/\S.*\r?\n/g)?.length ?? 0;
  return run.fault?.kind !== 'flood' && answered < cases.length ? answered : null;
}

export function checkAsJson(check: Check): object {
  const { id, cases, seed, run, verdict } = check;
  const index = failingCase(check);
  const one = cases[index ?? -1];
  return {
    task: id,
    seed,
    passed: verdict?.isPassed ?? false,
    cases: cases.length,
    right: verdict?.rulings.filter(({ isRight }) => isRight).length ?? null,
    slip: verdict?.slip?.name ?? null,
    fault: run.fault,
    failure:
      one && index !== null
        ? {
            case: index + 1,
            input: writeCases([one]),
            expected: TASKS[id].answer(one),
            printed: verdict && (printedFor(TASKS[id], cases, run.output)[index] ?? null),
          }
        : null,
  };
}

export function describeCheck(check: Check): string {
  const { isEntry, id, cases, seed, run, verdict } = check;
  const where =
    seed === null
      ? verdict
        ? 'Handed in.'
        : 'Nothing was handed in.'
      : `For these cases again, add --seed ${seed}`;
  if (isEntry && verdict) {
    const { score, moves } = entryOf(
      cases,
      verdict.rulings.map(({ given }) => given),
    );
    return `Entered: ${score} points in ${counted(moves, 'move')}, over ${counted(cases.length, 'board')}.`;
  }
  if (verdict?.isPassed) return `Passed: all ${cases.length} cases of ${id} are right.\n${where}`;
  const errors = run.errors.trim() && `The program also wrote:\n${run.errors.trimEnd()}`;
  const body = verdict ? describeVerdict(check, verdict) : describeFault(check, run.fault as Fault);
  return [...body, errors, where].filter(Boolean).join('\n\n');
}

function describeVerdict({ id, cases, run }: Check, verdict: Verdict): string[] {
  const [task, index] = [TASKS[id], firstFailure(verdict)];
  const [one, { given }] = [itemAt(cases, index), itemAt(verdict.rulings, index)];
  const printed = printedFor(task, cases, run.output)[index];
  const { headline, advice } = remarkOn(CATALOGUES.en, task, cases, verdict, index, printed);
  const right = verdict.rulings.filter(({ isRight }) => isRight).length;
  return [
    `Not passed: ${right} of ${cases.length} cases are right.`,
    [headline, ...advice].join('\n'),
    drawCase(task, one),
    ...compared(task, one, given),
  ];
}

function describeFault(check: Check, fault: Fault): string[] {
  const index = failingCase(check);
  const one = check.cases[index ?? -1];
  const at =
    one && index !== null ? [`It had not answered case ${index + 1}:`, drawCase(TASKS[check.id], one)] : [];
  return [`Not passed: ${sayFault(fault)}`, ...at];
}

function sayFault(fault: Fault): string {
  if (fault.kind === 'hang')
    return `the program was still running after ${fault.seconds} s, and was stopped. Does a loop never end?`;
  if (fault.kind === 'flood')
    return `the program printed over ${counted(fault.max, 'character')}, and was stopped. Does a loop that prints never end?`;
  return fault.signal
    ? `the program crashed, with ${fault.signal}.${SIGNAL_ADVICE[fault.signal] ?? ''}`
    : `the program crashed, with exit code ${fault.status}.`;
}

/** The right answer, in full, where the headline hasn't given it. */
function compared(task: Task, one: Case, given: string | null): string[] {
  const expected = task.answer(one);
  if (task.form !== 'grid') return [`Expected:  ${expected}${given === null ? '' : `\nYou gave:  ${given}`}`];
  const [right, own] = [gridCellsIn(expected), gridCellsIn(given ?? '')];
  const wrong = own.flatMap((cell, index) => (cell === right[index] ? [] : cellAt(one.size, index)));
  return [
    `Expected:\n${drawGrid(task, { ...one, cells: right }, wrong)}`,
    given === null ? '' : `You gave:\n${drawGrid(task, { ...one, cells: own }, wrong)}`,
  ];
}

function drawCase(task: Task, one: Case): string {
  const { path = [], cells = [] } = task.sketch(one, task.answer(one));
  const args = task.args.map((name, index) => `${name} = ${one.args[index]}`).join(', ');
  return [drawGrid(task, one, [...path, ...cells]), args].filter(Boolean).join('\n');
}

/** With its indices, and brackets round some cells. */
function drawGrid({ origin }: Task, { size, cells }: Case, marked: readonly Cell[]): string {
  const width = Math.max(2, ...cells.map(({ length }) => length));
  const box = (text: string | number, isMarked = false): string =>
    isMarked ? `[${String(text).padStart(width)}]` : ` ${String(text).padStart(width)} `;
  const lines = rowsOf(size, cells).map((line, row) => {
    const boxes = line.map((text, col) =>
      box(
        text,
        marked.some((cell) => isSameCell(cell, { row, col })),
      ),
    );
    return `${String(row + origin).padStart(3)} |${boxes.join('')}`;
  });
  const ruler = range(size.cols).map((col) => box(col + origin));
  return [`     ${ruler.join('')}`, `    +${'-'.repeat(ruler.join('').length)}`, ...lines]
    .map((line) => line.trimEnd())
    .join('\n');
}
