import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseWith } from '../core/schema';
import { boardSchema } from '../traps/schemas';
import { anyBoard } from '../traps/testing/boards';
import { readBoard, writeBoard } from './board';
import { messyText } from './testing/messy-text';

const PLAIN = '0 0 1\n0 -1 0\n1 0 -1\n';

test('a board that is written reads back the same', () => {
  fc.assert(
    fc.property(anyBoard(15), (board) => {
      expect(readBoard(writeBoard(board))).toEqual({ ok: true, value: board });
    }),
    { numRuns: 300 },
  );
});

test.each([
  ['CSV with margins', ',,,,\r\n,0,0,1,\r\n,0,-1,0,\r\n,1,0,-1,\r\n'],
  ['semicolons and quotes', '"0";"0";"1"\n"0";"-1";"0"\n"1";"0";"-1"'],
  ['JSON', '[[0,0,1],[0,-1,0],[1,0,-1]]'],
  ['Python', 'board = [\n  [0, 0, 1],  # top\n  [0, -1, 0],\n  [1, 0, -1],\n]'],
  ['NumPy', '[[ 0.  0.  1.]\n [ 0. -1.  0.]\n [ 1.  0. -1.]]'],
  ['a Markdown table', '| A | B | C |\n|---|---|---|\n| 0 | 0 | 1 |\n| 0 | -1 | 0 |\n| 1 | 0 | -1 |'],
  ['a title and a footer', `# Level 1\n\n${PLAIN}\nMade by Ana`],
  ['its size first', `3 3\n${PLAIN}`],
  ['labels', ',0,1,2\n0,0,0,1\n1,0,-1,0\n2,1,0,-1'],
  ['labels with no corner', '  1 2 3\n1 0 0 1\n2 0 -1 0\n3 1 0 -1'],
  ['double spacing', PLAIN.replaceAll('\n', '\n\n')],
  ['typeset minus signs', PLAIN.replace('-', '−').replace('-', '–')],
  ['full-width digits', PLAIN.replaceAll('1', '１')],
  ['a blank cell', '0,0,1\n0,-1,0\n1,,-1'],
  ['every 0 left blank', '\t\t1\n\t-1\n1\t\t-1'],
  ['rows run together', 's01\n0-10\n10-1'],
])('reads %s', (_, text) => {
  const read = readBoard(text);
  expect(read.ok ? writeBoard(read.value) : read.refusal).toBe(PLAIN);
});

test.each([
  ['', { code: 'no-board' }],
  ['cat\ndog', { code: 'no-board' }],
  ['0 0\n0 0 1\n0 0 0', { code: 'ragged-row', row: 1, length: 2, expected: 3 }],
  [`x x x\n${PLAIN}`, { code: 'unknown-cell', row: 1, col: 1, value: 'x' }],
  [`${PLAIN}0 trap 0`, { code: 'unknown-cell', row: 4, col: 2, value: 'trap' }],
  [`${PLAIN}\n${PLAIN}`, { code: 'several-boards', line: 5 }],
  ['0 1\n0 0', { code: 'bad-size', rows: 2, cols: 2 }],
  [PLAIN.repeat(6), { code: 'bad-size', rows: 18, cols: 3 }],
  ['SSS\nSSS\nSSS', { code: 'too-many-starts', count: 9 }],
  ['1 0 0\n0 0 0\n0 0 0', { code: 'no-start' }],
])('refuses %j', (text, refusal) => {
  expect(readBoard(text)).toEqual({ ok: false, refusal });
});

test('refuses a long text unread', () => {
  expect(readBoard(PLAIN.repeat(10_000))).toEqual({ ok: false, refusal: { code: 'text-too-long' } });
});

test('text round a board gives a well-formed board or a refusal', () => {
  fc.assert(
    fc.property(messyText, messyText, (before, after) => {
      const read = readBoard(`${before}\n${PLAIN}${after}`);
      if (read.ok) expect(parseWith(boardSchema, read.value).ok).toBe(true);
    }),
    { numRuns: 500 },
  );
});

test('keeps a row and a column that are all blank', () => {
  const read = readBoard(',1,\n,,\n,,-1\n');
  expect(read.ok && writeBoard(read.value)).toBe('0 1 0\n0 0 0\n0 0 -1\n');
});
