import { expect, it } from 'vitest';
import { sampleCrossword } from '../../crosswords/testing/sample';
import { checkDraft } from '../../wordsearch/check-draft';
import { readIpuz } from './read';
import { OWN_FIELD } from './schema';
import { writeIpuz } from './write';

const FOREIGN = {
  version: 'http://ipuz.org/v2',
  kind: ['http://ipuz.org/crossword#1'],
  dimensions: { width: 3, height: 3 },
  puzzle: [
    [1, '2', { cell: 3 }],
    [4, 0, 0],
    [5, 0, '#'],
  ],
  solution: [
    ['c', 'a', 'b'],
    ['A', { value: 'G' }, 'E'],
    ['T', 'O', '#'],
  ],
  clues: {
    'Across:Horizontales': [
      [1, 'A <b>taxi</b> &amp; so on (3)'],
      { number: '4', clue: 'Years', enumeration: '1,2' },
      'A note',
    ],
    Down: [['1', 'It purrs']],
  },
};

const read = (file: object): any => readIpuz(JSON.stringify(file));

it('writes the standard fields, and reads its own file back whole', () => {
  const text = writeIpuz(sampleCrossword());
  const file = JSON.parse(text);
  expect(file.kind).toEqual(['http://ipuz.org/crossword#1']);
  expect([file.puzzle[1].slice(0, 7), file.solution[1].join('')]).toEqual([
    ['#', 1, 0, 0, 0, 2, 0],
    '#COCINA###',
  ]);
  expect(file.clues.Down).toEqual([
    { number: 1, clue: 'house', enumeration: '4' },
    { number: 2, clue: 'child', enumeration: '4' },
  ]);
  expect(readIpuz(text)).toEqual({ ok: true, value: sampleCrossword() });
});

it('believes the standard fields where another program has changed a clue, or dropped our field', () => {
  const file = JSON.parse(writeIpuz(sampleCrossword()));
  expect(read({ ...file, [OWN_FIELD]: undefined }).value.words.map(({ label }: any) => label)).toEqual([
    'COCINA',
    'CASA',
    'NIÑO',
  ]);
  file.clues.Across[0].clue = 'cookery';
  expect(read(file).value.words[0].clue).toBe('cookery');
});

it('reads a dense crossword in every form that the format allows', () => {
  const { value } = read(FOREIGN);
  expect(checkDraft(value).ok).toBe(true);
  expect(value.words.map(({ label, clue }: any) => `${label}: ${clue}`)).toEqual([
    'CAB: A taxi & so on',
    'A GE: Years',
    'TO: ',
    'CAT: It purrs',
    'AGO: ',
    'BE: ',
  ]);
});

it.each([
  [{ solution: undefined }, { code: 'no-solution' }],
  [{ solution: [['C', 'A', 'B']] }, { code: 'wrong-dimensions' }],
  [{ solution: [['CAR', 'A', 'B'], ...FOREIGN.solution.slice(1)] }, { code: 'not-a-letter', row: 1, col: 1 }],
  [{ solution: [['C', 'A', 'T'], ...FOREIGN.solution.slice(1)] }, { code: 'repeated-answer', label: 'CAT' }],
  [{ clues: { Across: [[2, 'After a bar']] } }, { code: 'stray-clue', clue: '2 Across' }],
])('says why it can’t read %j', (changes, refusal) =>
  expect(read({ ...FOREIGN, ...changes }).refusal).toMatchObject(refusal),
);
