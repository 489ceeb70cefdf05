import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../core/lists';
import { solveGrid } from '../wordsearch/solve';
import { printGrid } from './answers';
import { workedExample } from './builder/drafts';
import { caseOf, lastArg, readCases, writeCases } from './cases';
import { dealCases } from './deal';
import { judge } from './judge';
import { TASKS } from './tasks';
import { TASK_IDS, type TaskId } from './tracks';

const answerTo = (id: TaskId, one = TASKS[id].example) => TASKS[id].answer(one);
const passes = (id: TaskId, output: string, cases = [TASKS[id].example]) =>
  judge(TASKS[id], cases, output).isPassed;

describe('the worked examples', () => {
  it.each([
    ['score', '10'],
    ['move', '2 1'],
    ['route', 'DRDDDRRUR'],
    ['blanks', '70'],
    ['fit', 'yes'],
    ['gaps', '9 2 9 2 3 4 3 8 7 4 3 4 3 4 2 1 6 1 5 6'],
    ['find-across', '1 6 1 13'],
    ['find', '4 12 4 8'],
    ['find-eight', '7 3 0 3'],
  ] as const)('%s gives %s', (id, answer) => expect(answerTo(id)).toBe(answer));

  it('come out for the builder as the exercise has them', () => {
    const { size, cells } = workedExample();
    expect(answerTo('fit', workedExample('9 5 MEMORY'))).toBe('no');
    expect(answerTo('across', workedExample('1 5 PARAMETER'))).toBe(printGrid(size, cells));
    expect(answerTo('across')).toMatch(/^H_{9} E_{9} ENUM_{6} P_{9} _/);
    expect(answerTo('down')).toBe(printGrid(size, cells));
  });

  it('take any route with par’s score that is allowed', () => {
    expect(['DRDDDRRUR', 'RDDDDRRUR', 'RDDDDRRURU'].map((moves) => passes('route', moves))).toEqual([
      true,
      true,
      true,
    ]);
    expect(['DRDDDRRURUU', 'UDRDDDRRUR', 'DR', '-'].some((moves) => passes('route', moves))).toBe(false);
  });
});

describe.each(TASK_IDS)('%s', (id) => {
  const cases = dealCases(TASKS[id], 'one');
  const lines = cases.map(TASKS[id].answer);

  it('deals the same cases for a seed, and others for another, wide and tall among them', () => {
    expect(dealCases(TASKS[id], 'one')).toEqual(cases);
    expect(dealCases(TASKS[id], 'two')).not.toEqual(cases);
    expect(cases.map(({ size }) => Math.sign(size.rows - size.cols))).toEqual(
      expect.arrayContaining([-1, 1]),
    );
    expect(readCases(writeCases(cases), TASKS[id].args.length)).toEqual(cases);
  });

  it('ignores extra white space and line ends', () => {
    const outputs = [
      `\ufeff${lines.join('\r\n')}\r\n\r\n`,
      lines.join('\r'),
      lines.map((line) => `  ${line.replaceAll(' ', ' \t\u00a0')} `).join('\n\n'),
      lines.join(' '),
      lines.join(' ').replaceAll(' ', '\n'),
    ];
    expect(outputs.filter((output) => !passes(id, output, cases))).toEqual([]);
  });

  it('fails an output with a line too few, a line too many, or nothing', () => {
    const outputs = [lines.slice(0, -1), [...lines, lines[0]], ['Cases?', ...lines], []];
    expect(outputs.filter((output) => passes(id, output.join('\n'), cases))).toEqual([]);
  });

  it('fails any text without throwing, and keeps none of it but answers', () => {
    const line = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('-', 'none', '99 -5 7 3', 'UUUUUUUUU', '1e9'),
    );
    fc.assert(
      fc.property(fc.array(line, { maxLength: 22 }), (output) => {
        const verdict = judge(TASKS[id], cases, ['I am Ana!', ...output].join('\n'));
        expect([verdict.isPassed, JSON.stringify(verdict).includes('Ana')]).toEqual([false, false]);
      }),
      { numRuns: 20 },
    );
  });
});

it('takes a grid with or without spaces between its cells', () => {
  const one = caseOf('0 1 -1\n1 -1 0', '0 0 R');
  expect(writeCases([one])).toBe('1\n2 3\n0 1 -1\n1 -1 0\n0 0 R\n');
  expect(answerTo('update', one)).toBe('00-1 1-10');
  expect(passes('update', '0 0 -1 1 -1 0', [one])).toBe(true);
});

it.each(['find-across', 'find', 'find-eight'] as const)(
  '%s agrees with the solver, which finds no word twice',
  (id) => {
    for (const one of range(5).flatMap((seed) => dealCases(TASKS[id], `${seed}`))) {
      const cells = one.cells.map((code) => String.fromCharCode(Number(code)));
      const solved: any = solveGrid({ size: one.size, cells }, [lastArg(one)]);
      const starts = solved.value.words[0].matches.map(({ row, col }: any) => `${row} ${col}`);
      expect(starts).toEqual(answerTo(id, one).match(/^\d+ \d+/g) ?? []);
    }
  },
);

it('names no slip for a program that always gives the same answer', () => {
  for (const [id, answer] of [
    ['gems', '0'],
    ['score', '0'],
    ['find', 'none'],
    ['cell', '0'],
  ] as const)
    expect(judge(TASKS[id], dealCases(TASKS[id], 'one'), `${answer}\n`.repeat(20)).slip).toBeNull();
});
