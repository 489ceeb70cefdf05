import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tidyText } from '../../letters/text';
import { checkDraft } from '../../wordsearch/check-draft';
import type { Draft } from '../../wordsearch/draft';
import { lettersOf } from '../../wordsearch/shown-letters';
import { AWKWARD_TEXT, draftWith, sampleDraft, wordAt } from '../testing/drafts';
import { readIpuz } from './read';
import type { IpuzRefusal } from './refusal';
import { writeIpuz } from './write';

const OWN = 'org.gridhall:draft';

function foreign(rows: readonly (string | readonly unknown[])[], fields: object = {}): string {
  return JSON.stringify({
    version: 'http://ipuz.org/v2',
    kind: ['http://ipuz.org/wordsearch#1'],
    dimensions: { width: rows[0]!.length, height: rows.length },
    puzzle: rows.map((row) => [...row]),
    ...fields,
  });
}

function edited(edit: (file: any) => unknown): string {
  const file = JSON.parse(writeIpuz(sampleDraft()));
  edit(file);
  return JSON.stringify(file);
}

/** Whatever opens must be a sound draft, and must survive being saved. */
function open(text: string): Draft {
  const read = readIpuz(text);
  if (!read.ok) throw new Error(JSON.stringify(read.refusal));
  expect(checkDraft(read.value)).toEqual(read);
  expect(readIpuz(writeIpuz(read.value))).toEqual(read);
  return read.value;
}

const places = ({ words }: Draft) =>
  words.map(
    ({ label, placement: at }) => `${label} ${at ? `${at.row},${at.col} ${at.direction}` : 'not placed'}`,
  );

describe('saving', () => {
  test('fills the standard fields', () => {
    const words = [wordAt('a-ño', [0, 0, 'E']), wordAt('mes', null)];
    const draft = draftWith({
      title: 'A & <B>',
      size: { rows: 3, cols: 4 },
      holes: [11],
      words,
      filler: Array(12).fill('X'),
    });
    expect(JSON.parse(writeIpuz(draft))).toMatchObject({
      version: 'http://ipuz.org/v2',
      kind: ['http://ipuz.org/wordsearch#1'],
      title: 'A &amp; &lt;B&gt;',
      dimensions: { width: 4, height: 3 },
      puzzle: [[...'AÑOX'], [...'XXXX'], [...'XXX', null]],
      solution: ['AÑO'],
    });
  });

  test('round-trips every part of a draft', () => {
    const draft = sampleDraft({
      title: AWKWARD_TEXT,
      keepAccents: true,
      lowerCase: true,
      shape: 'custom',
      holes: [0, 98],
      directions: ['W', 'N'],
      difficulty: 'hard',
      loose: Array<string>(100).fill('').with(12, 'Q').with(13, '#'),
    });
    expect(open(writeIpuz(draft))).toEqual(draft);
  });

  test('round-trips any text', () => {
    const text = fc
      .oneof(fc.string({ maxLength: 40 }), fc.string({ unit: 'binary', maxLength: 20 }))
      .map(tidyText);
    const base = sampleDraft();
    fc.assert(
      fc.property(text, text, text, (title, message, clue) => {
        const draft = { ...base, title, message, words: [wordAt('R2D0', [5, 0, 'E'], { clue })] };
        expect(readIpuz(writeIpuz(draft))).toEqual({ ok: true, value: draft });
      }),
    );
  });

  test("leaves out what a room adds to a draft's words", () => {
    const draft = sampleDraft();
    const inRoom = { ...draft, history: [], words: draft.words.map((word) => ({ ...word, author: 'Ana' })) };
    expect(writeIpuz(inRoom)).toBe(writeIpuz(draft));
  });
});

describe("opening another program's file", () => {
  const GRID = ['CATX', 'OXXG', 'WXXO', 'XXXD'];

  test('keeps the grid, places the words that are in it, and keeps the rest unplaced', () => {
    const draft = open(
      foreign(GRID, { title: '<i>Pets</i> &amp; co', solution: ['cat', 'Dog', 'CAT', 'hen'] }),
    );
    expect(draft.title).toBe('Pets & co');
    expect(draft.loose.join('')).toBe(GRID.join(''));
    expect(places(draft)).toEqual(['cat 0,0 E', 'Dog 3,3 N', 'hen not placed']);
  });

  test.each([
    ['a string', 'COW', ['COW 0,0 S']],
    [
      'a dictionary',
      {
        COW: {
          cells: [
            [0, 0],
            [0, 1],
            [0, 2],
          ],
        },
        constructor: {},
      },
      ['COW 0,0 S', 'constructor not placed'],
    ],
    ['missing', undefined, []],
  ])('takes a solution that is %s', (_, solution, expected) => {
    expect(places(open(foreign(GRID, { solution })))).toEqual(expected);
  });

  test('takes the ipuz(…) wrapper and a byte-order mark', () => {
    expect(open(`\ufeffipuz(${foreign(GRID)})\r\n`).size).toEqual({ rows: 4, cols: 4 });
  });

  test('reads every kind of cell', () => {
    const rows = [
      [{ value: 'a', style: { highlight: true } }, { cell: 'b' }, ['c']],
      [null, '#', 0],
      [7, 'ß', {}],
    ];
    expect(open(foreign(rows))).toMatchObject({
      shape: 'custom',
      lowerCase: true,
      holes: [3, 4],
      loose: ['A', 'B', 'C', '', '', '', '7', 'ß', ''],
    });
  });

  test("honours the file's own marks for a block and an empty cell", () => {
    const draft = open(foreign(['A*-', '0BC', 'DEF'], { block: '*', empty: '-' }));
    expect([draft.holes, draft.loose.slice(0, 4)]).toEqual([[1], ['A', '', '', '0']]);
  });

  test('gives a word its own place rather than one inside a longer word', () => {
    const draft = open(foreign(['STING', 'XXXXX', 'XXNIT'], { solution: ['tin', 'sting'] }));
    expect(places(draft)).toEqual(['tin 2,4 W', 'sting 0,0 E']);
  });

  test.each(['AÑO', 'ANO'])('finds "año" in a grid that spells it %s, and changes no letter', (row) => {
    const draft = open(foreign([row, 'XXX', 'TÉX'], { solution: ['año', 'té'] }));
    expect(places(draft)).toEqual(['año 0,0 E', 'té 2,0 E']);
    expect(lettersOf(draft).join('')).toBe(`${row}XXXTÉX`);
  });

  test('gives one place to only one of two words that differ by an accent', () => {
    const draft = open(foreign(['ANO', 'XXX', 'XXX'], { solution: ['año', 'ano'] }));
    expect(places(draft)).toEqual(['año not placed', 'ano 0,0 E']);
  });

  test('shows the edits of a program that kept our field', () => {
    const draft = open(edited((file) => (file.puzzle[2][0] = 'S')));
    expect(lettersOf(draft).slice(20, 25).join('')).toBe('SOLAR');
    expect(open(edited((file) => (file.title = 'Beasts')))).toEqual(sampleDraft({ title: 'Beasts' }));
  });
});

describe('refusing', () => {
  const GRID = ['ABC', 'DEF', 'GHI'];
  test.each<[string, string, IpuzRefusal]>([
    ['text that is not JSON', 'cat, dog', { code: 'not-ipuz' }],
    ['other JSON', '[1]', { code: 'not-ipuz' }],
    ['a sudoku', foreign(GRID, { kind: ['http://ipuz.org/sudoku#1'] }), { code: 'not-a-word-search' }],
    ['no grid', foreign(GRID, { puzzle: undefined }), { code: 'malformed', field: 'puzzle' }],
    ['a tiny grid', foreign(['AB', 'CD']), { code: 'size-out-of-range', min: 3, max: 50 }],
    [
      'a huge grid',
      foreign(GRID, { dimensions: { width: 1e9, height: 3 } }),
      { code: 'size-out-of-range', min: 3, max: 50 },
    ],
    ['a ragged grid', foreign(['ABC', 'DE', 'FGH']), { code: 'wrong-dimensions', rows: 3, cols: 3 }],
    [
      'two letters in a cell',
      foreign(['ABC', ['D', 'E', 'QU'], 'FGH']),
      { code: 'not-a-letter', row: 2, col: 3, value: 'QU' },
    ],
    [
      'a word of one letter',
      foreign(GRID, { solution: ['A'] }),
      { code: 'word-too-short', label: 'A', min: 2 },
    ],
    [
      'too many words',
      foreign(GRID, { solution: Array(501).fill('AB') }),
      { code: 'too-many-words', count: 501, max: 500 },
    ],
    ['a later format', edited((file) => (file[OWN] = { format: 2 })), { code: 'newer-format', format: 2 }],
    [
      'a bad setting',
      edited((file) => (file[OWN].draft.shape = 'cat')),
      { code: 'malformed', field: 'shape' },
    ],
    [
      'a word off the grid',
      edited((file) => (file[OWN].draft.words[0].placement.col = 5)),
      { code: 'damaged-draft', fault: { code: 'misplaced-word', label: 'polar bear' } },
    ],
  ])('%s', (_, text, refusal) => {
    expect(readIpuz(text)).toEqual({ ok: false, refusal });
  });
});
