import { itemAt, shareWhere } from '../core/lists';
import { gridCellsIn, printGrid, readAnswer, splitOutput } from './answers';
import { accepts, type Case, type Misprint, type SlipName, type Task } from './task';

/** In characters. Right answers need a tenth of it. */
export const MAX_OUTPUT = 50_000;

/** Of the cases that a slip or the program gets wrong, the share on which the two must agree. */
const LEAST_LIKENESS = 0.6;

export interface Ruling {
  /** In its plain spelling; null if it was missing, or no answer of the task's form. */
  readonly given: string | null;
  readonly isRight: boolean;
}

export interface Verdict {
  readonly isPassed: boolean;
  readonly rulings: readonly Ruling[];
  /** How many answers the output held. It fails unless that is the number of cases. */
  readonly answers: number;
  /** The likeliest mistake, and the cases that it explains. */
  readonly slip: { readonly name: SlipName; readonly cases: readonly number[] } | null;
}

export function printedFor(task: Task, cases: readonly Case[], output: string): string[] {
  return splitOutput(
    task.form,
    output,
    cases.map(({ size }) => size),
  );
}

export function judge(task: Task, cases: readonly Case[], output: string): Verdict {
  const printed = printedFor(task, cases, output);
  const rulings = cases.map((one, index) => {
    const given = readAnswer(task.form, printed[index] ?? '', one.size);
    return { given, isRight: given !== null && accepts(task, one, given) };
  });
  const isPassed = printed.length === cases.length && rulings.every(({ isRight }) => isRight);
  // With lines to spare, no answer can be trusted to belong to its case.
  const slip = isPassed || printed.length > cases.length ? null : slipIn(task, cases, rulings);
  return { isPassed, rulings, answers: printed.length, slip };
}

/** Any text of the right length reads as a grid. One that is unlike the answer, and no known slip, keeps only its right cells. */
export function withoutStrayText(task: Task, cases: readonly Case[], verdict: Verdict): Verdict {
  if (task.form !== 'grid') return verdict;
  const rulings = verdict.rulings.map(({ given, isRight }, index) => {
    const one = itemAt(cases, index);
    const isKnown =
      given === null || isRight || Object.values(task.slips).some((misprint) => misprint(one) === given);
    if (isKnown) return { given, isRight };
    const expected = gridCellsIn(task.answer(one));
    const masked = gridCellsIn(given).map((cell, at) => (cell === expected[at] ? cell : '?'));
    const isAlike = shareWhere(masked, (cell) => cell !== '?') >= 0.5;
    return { given: isAlike ? given : printGrid(one.size, masked), isRight };
  });
  return { ...verdict, rulings };
}

/** The case to show first. With too many answers, all may be right. */
export function firstFailure({ rulings }: Verdict): number {
  return Math.max(
    0,
    rulings.findIndex(({ isRight }) => !isRight),
  );
}

function slipIn(task: Task, cases: readonly Case[], rulings: readonly Ruling[]): Verdict['slip'] {
  const [likeliest] = Object.entries(task.slips)
    .map(([name, misprint]) => ({ name: name as SlipName, ...likenessOf(misprint, task, cases, rulings) }))
    .sort((one, other) => other.likeness - one.likeness || other.cases.length - one.cases.length);
  if (likeliest && likeliest.likeness >= LEAST_LIKENESS)
    return { name: likeliest.name, cases: likeliest.cases };
  const diagnoses = rulings.map(({ given, isRight }, index) =>
    isRight || given === null ? null : task.diagnose?.(itemAt(cases, index), given),
  );
  const name = diagnoses.find(Boolean);
  return name ? { name, cases: diagnoses.flatMap((own, index) => (own === name ? index : [])) } : null;
}

/** One wrong number may match a slip by chance, so the whole output is compared. */
function likenessOf(
  misprint: Misprint,
  task: Task,
  cases: readonly Case[],
  rulings: readonly Ruling[],
): { likeness: number; cases: number[] } {
  const { gistOf = (answer: string): string => answer } = task;
  let [matches, misses] = [0, 0];
  const explained = rulings.flatMap(({ given, isRight }, index) => {
    const one = itemAt(cases, index);
    const printed = misprint(one);
    if (printed === null) return isRight ? [] : index;
    const isAlike = given !== null && gistOf(printed) === gistOf(given);
    if (isAlike && !isRight) {
      matches++;
      return index;
    }
    if (!isAlike && (!isRight || !accepts(task, one, printed))) misses++;
    return [];
  });
  return { likeness: matches / (matches + misses || 1), cases: explained };
}
