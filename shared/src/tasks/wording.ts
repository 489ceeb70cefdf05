import { itemAt } from '../core/lists';
import type { Messages } from '../generated/tasks';
import { excerpt } from '../letters/text';
import { isSameCell } from '../grid/cell';
import { GEM, pathOf } from './board/boards';
import { parOf, route, scoreOf } from './board/route';
import { lastArg, valueAt } from './cases';
import type { Verdict } from './judge';
import type { Case, SlipName, Task } from './task';

// What the page and the command both say of a verdict.

interface Wording {
  readonly feedback: Messages['feedback'];
  readonly slipAdvice: Messages['slipAdvice'];
}

export interface Remark {
  readonly headline: string;
  readonly advice: string[];
}

/** `printed` is the program's own text for the case, where that is known. */
export function remarkOn(
  { feedback, slipAdvice }: Wording,
  task: Task,
  cases: readonly Case[],
  { rulings, answers, slip }: Verdict,
  index: number,
  printed?: string,
): Remark {
  const [one, { given, isRight }] = [itemAt(cases, index), itemAt(rulings, index)];
  const name = cases.length === 1 ? feedback.example : feedback.name({ number: index + 1 });
  const expected = task.answer(one);
  const advice = [
    ...(answers === cases.length ? [] : [feedback.lineCount({ answers, cases: cases.length })]),
    ...(given === null && index < answers ? [feedback.forms[task.form]] : []),
    ...(slip?.cases.includes(index) ? [saySlip(slipAdvice, slip.name, task, one, given)] : []),
    ...(slip?.cases.includes(index) && slip.name === 'gem-twice' && task === route ? [feedback.putBack] : []),
  ];
  const isLong = task.form === 'grid' || task.form === 'pairs';

  function headline(): string {
    if (isRight) return isLong ? feedback.rightLong({ name }) : feedback.right({ name, given: given ?? '' });
    if (given === null)
      return printed ? feedback.unreadable({ name, printed: excerpt(printed) }) : feedback.noAnswer({ name });
    const score = task === route ? scoreOf(one, given) : null;
    if (score !== null) return feedback.belowPar({ name, given, score, par: parOf(one).score });
    if (isLong) return feedback.wrongLong({ name });
    return (task.accepts ? feedback.wrongOfMany : feedback.wrong)({ name, given, expected });
  }

  return { headline: headline(), advice };
}

function saySlip(
  slips: Wording['slipAdvice'],
  name: SlipName,
  task: Task,
  one: Case,
  given: string | null,
): string {
  if (name !== 'gem-twice') return slips[name];
  const path = pathOf(one, task.form === 'moves' ? (given ?? '') : lastArg(one));
  const again = path.find(
    (cell, step) => valueAt(one, cell) === GEM && path.findIndex((other) => isSameCell(cell, other)) < step,
  );
  return slips[name]({ cell: `board[${again?.row}][${again?.col}]` });
}
