import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rowsOf } from '../../grid/cell';
import { messyText } from '../testing/messy-text';
import { readGrid, type GridChoices, type GridReading } from './read-grid';

function read(text: string, choices?: GridChoices): GridReading {
  const reading = readGrid(text, choices);
  if (!reading.ok) throw new Error(JSON.stringify(reading.refusal));
  return reading.value;
}

/** "[title] ROW/ROW word|word" */
function summary(text: string, choices?: GridChoices): string {
  const { title, size, cells, words } = read(text, choices);
  const rows = rowsOf(size, cells).map((row) => row.map((cell) => cell || '_').join(''));
  return [title && `[${title}]`, rows.join('/'), words?.entries.map(({ label }) => label).join('|')]
    .filter(Boolean)
    .join(' ');
}

describe('layouts of one grid', () => {
  it.each([
    'CAT\nXOY',
    '  CAT \r\n\r\n  XOY \r\n',
    'C A T\n\nX O Y',
    '\tC A T\n\tX O Y',
    'C\u00a0A\u00a0T\nX\u200b O Y',
    'C\tA\tT\t\nX\tO\tY\t',
    'C, A, T,\nX, O, Y',
    'sep=;\n"C";"A";"T"\n"X";"O";"Y"',
    ',,,\n,C,A,T\n,X,O,Y\n,,,',
    '"C A T",\n"X O Y",',
    '+---+---+---+\n| C | A | T |\n+---+---+---+\n| X | O | Y |\n+---+---+---+',
    '┌───────┐\n│ C A T │\n│ X O Y │\n└───────┘',
    '|CAT|\n|XOY|',
    '```\nC A T\nX O Y\n```',
    '    1 2 3\n  +------\n1 | C A T\n2 | X O Y',
    '0 1 2\nC A T\nX O Y',
    '1. C A T\n2. X O Y',
    '1 CAT\n2 XOY',
    '  123\n1 CAT\n2 XOY',
    '  A B C\n1 C A T\n2 X O Y',
    '  1 2 3\nA C A T\nB X O Y',
    ',0,1,2\n0,C,A,T\n1,X,O,Y',
    '2 3\nCAT\nXOY',
    '2x3\nC A T\nX O Y',
    '[["C","A","T"],["X","O","Y"]]',
    '[\n  [\n    "C",\n    "A",\n    "T"\n  ],\n  [\n    "X",\n    "O",\n    "Y"\n  ]\n]',
    "['C', 'A', 'T']\n['X', 'O', 'Y']",
    "[['C' 'A' 'T']\n ['X' 'O' 'Y']]",
    '[C, A, T]\n[X, O, Y]',
    "char grid[2][3] = {\n  {'C','A','T'}, // top\n  {'X','O','Y'}\n};",
    "char grid[2][3] =\n{\n  {'C','A','T'},\n  {'X','O','Y'}\n};",
    "char[][] grid = new char[][] {{'C','A','T'}, {'X','O','Y'}};",
    'grid = ["CAT", "XOY"]',
    '67 65 84\n88 79 89',
    '0x43,0x41,0x54\n0x58,0x4F,0x59',
    '   0  1  2\n0 67 65 84\n1 88 79 89',
    'np.array([[67, 65, 84],\n          [88, 79, 89]])',
  ])('%j', (text) => expect(summary(text)).toBe('CAT/XOY'));
});

describe('cells and sizes', () => {
  it.each([
    ['A', 'A'],
    ['97', 'a'],
    ['CAT', 'CAT'],
    ['ABCD\nEFGH\n\nIJKL\nMNOP', 'ABCD/EFGH/IJKL/MNOP'],
    ['C\nA\nT', 'C/A/T'],
    ['99 97\n116 115', 'ca/ts'],
    ['1 2 3\n4 5 6\n7 8 9', '123/456/789'],
    ['4821\n9035', '4821/9035'],
    ['A B C\nD E F\nG H I', 'ABC/DEF/GHI'],
    ['n\u0303 a\nß é', 'ña/ßé'],
    ['क्षति\nपानी', 'क्षति/पानी'],
    ['A _ .\n- - -\n* B #', 'A__/___/_B_'],
    ['A--B\n----\nC---', 'A__B/____/C___'],
    ['A,,B\n,,\n,C,', 'A_B/___/_C_'],
  ])('%j', (text, expected) => expect(summary(text)).toBe(expected));

  it('takes 1000 by 1000', () => {
    const { size, cells } = read(`${'ab '.repeat(500).replaceAll('b', ' b')}\n`.repeat(1000));
    expect([size, cells.at(-1)]).toEqual([{ rows: 1000, cols: 1000 }, 'b']);
  });
});

describe('titles and words', () => {
  it.each([
    ['Pets\n\nC A T\nX O Y\n\ncat\nox', '[Pets] CAT/XOY cat|ox'],
    ['Pets\n\nCAT\nXOY\n\ncat\nox', '[Pets] CAT/XOY cat|ox'],
    ['My pets\nC A T\nX O Y\nWords: cat, ox, toy', '[My pets] CAT/XOY cat|ox|toy'],
    ['A B\n\nC A T\nX O Y', '[A B] CAT/XOY'],
    ['C A T\nX O Y\n\nWords:\ncat\nox', 'CAT/XOY cat|ox'],
    ['C A T\nX O Y\n\n1. cat\n2. ox', 'CAT/XOY cat|ox'],
    ['C A T\nX O Y\n\nI\nA\ncat', 'CAT/XOY I|A|cat'],
    ['cat\ndog\n\nCATX\nDOGY\nABCD', 'CATX/DOGY/ABCD cat|dog'],
    ['CAT\nDOG\nXYZ\n\ncat\ndog\nzoc\ngod', 'CAT/DOG/XYZ cat|dog|zoc|god'],
    ['CATX\nDOGY\nABCD\nEFGH\ncat\ndog', 'CATX/DOGY/ABCD/EFGH cat|dog'],
    ['2 3\nCAT\nXOY\n2\ncat\nox', 'CAT/XOY cat|ox'],
    ['C A T X   cat\nD O G Y   hot dog\nA B C D', 'CATX/DOGY/ABCD cat|hot dog'],
    ['C,A,T,,Words\nD,O,G,,cat\n,,,,dog', 'CAT/DOG cat|dog'],
    ['CAT,OX,\nC,A,T\nX,O,Y', 'CAT/XOY CAT|OX'],
    ['CAT OX TOY\nC A T\nX O Y', 'CAT/XOY CAT|OX|TOY'],
    ['Farm Animals\nC A T\nX O Y', '[Farm Animals] CAT/XOY'],
    ["grid = [['C','A'],['X','O']]\nwords = ['ca', 'ox']", 'CA/XO ca|ox'],
    ["words = ['cat', 'ox']\ngrid = [['C','A'],['X','O']]", 'CA/XO cat|ox'],
  ])('%j', (text, expected) => expect(summary(text)).toBe(expected));

  it('reads the text export, with its holes and clues', () => {
    expect(read('Pets, big\n\n. C .\n_ A _\n. T .\n\ncat\tpurrs, naps\nice cream\n')).toMatchObject({
      title: 'Pets, big',
      cells: ['', 'C', '', '', 'A', '', '', 'T', ''],
      holes: [0, 2, 6, 8],
      words: { entries: [{ label: 'cat', clue: 'purrs, naps' }, { label: 'ice cream' }] },
    });
  });

  it('reports the lines that it does not use', () => {
    expect(read('Pets\nby Ana\n\nC A\nX O\n\ncat', { list: null })).toMatchObject({
      words: null,
      skipped: expect.arrayContaining([{ line: 7, text: 'cat', reason: 'beside-grid' }]),
    });
  });
});

describe('choices', () => {
  it.each<[string, GridChoices, string]>([
    ['97\n98', { notation: 'letters' }, '97/98'],
    ['1 A B\n2 C D', { rowLabels: false }, '1AB/2CD'],
    ['A B\nC D\nE F', { columnLabels: true }, 'CD/EF'],
    ['CAT\nXOY\ncat', { rows: 2 }, 'CAT/XOY cat'],
  ])('%j with %j', (text, choices, expected) => expect(summary(text, choices)).toBe(expected));

  it('are reported', () => {
    expect(read('1 97 98\n2 99 100').choices).toEqual({
      notation: 'codes',
      rowLabels: true,
      columnLabels: false,
    });
  });
});

describe('refusals', () => {
  it.each<[string, object]>([
    ['', { code: 'no-grid' }],
    ['nothing but prose here', { code: 'no-grid' }],
    ['ABCD\nEFGH\nIJK\nMNOP', { code: 'ragged-row', row: 3, length: 3, expected: 4 }],
    ['ABCD\nEFGH\nIJKL\nMNO', { code: 'ragged-row', row: 4, length: 3, expected: 4 }],
    ['ABCD\n\nEFGH\n\nIJK\n\nMNOP', { code: 'ragged-row', row: 3 }],
    ['A B\nC D E\nF G H', { code: 'ragged-row', row: 1, length: 2, expected: 3 }],
    ['A B\nC\nD E', { code: 'ragged-row', row: 2, length: 1 }],
    ['A B C\n\nD E F\n\nG H', { code: 'ragged-row', row: 3 }],
    ['A B C\nD EE F\nG H I', { code: 'not-a-letter', row: 2, col: 2, value: 'EE' }],
    ['97 98 99\n100 7 102', { code: 'not-a-code', row: 2, col: 2, value: '7' }],
    ['3 2\nAB\nCD', { code: 'missing-rows', rows: 2, expected: 3 }],
    ['A B\nC D\n\nKey:\n\nA _\n_ D', { code: 'several-grids', line: 6 }],
    ['A B C\nD E F\nG H I\n\nA _ _\n_ E _\n_ _ I', { code: 'several-grids', line: 5 }],
    ['{"grid": [["A"]]}', { code: 'structured-text', format: 'JSON' }],
  ])('%j', (text, refusal) => expect(readGrid(text)).toMatchObject({ refusal }));

  it('holds the limit on lines', () => {
    expect(readGrid('a\r'.repeat(500_001))).toMatchObject({ refusal: { code: 'too-many-lines' } });
  });

  it('holds the limit on a side', () => {
    expect(readGrid('A'.repeat(1001))).toMatchObject({ refusal: { code: 'grid-too-large', cols: 1001 } });
    expect(readGrid('A B\n'.repeat(1001))).toMatchObject({ refusal: { code: 'grid-too-large', rows: 1001 } });
  });
});

it('reads back any grid of letters, however its cells are parted', () => {
  const letter = fc.constantFrom(...'ABCIOXZabñЖ');
  const grid = fc
    .integer({ min: 1, max: 8 })
    .chain((cols) => fc.array(fc.array(letter, { minLength: cols, maxLength: cols }), { minLength: 1 }));
  const separator = fc.constantFrom('', ' ', ',', ';', '\t', ' | ');
  fc.assert(
    fc.property(grid, separator, fc.constantFrom('\n', '\r\n', '\n\n'), (rows, between, lineEnd) => {
      const { size, cells } = read(rows.map((row) => row.join(between)).join(lineEnd));
      expect(rowsOf(size, cells)).toEqual(rows);
    }),
    { numRuns: 500 },
  );
});

it('reads any text to a full rectangle or a refusal', () => {
  fc.assert(
    fc.property(messyText, (text) => {
      const reading = readGrid(text);
      if (reading.ok)
        expect(reading.value.cells).toHaveLength(reading.value.size.rows * reading.value.size.cols);
    }),
    { numRuns: 2000 },
  );
});
