import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { runGridhall } from './run';

const sample = (path: string) =>
  fileURLToPath(new URL(`../../server/src/files/fixtures/${path}`, import.meta.url));
const solve = (args: string[], input?: string | Uint8Array) => runGridhall(['solve', ...args], { input });

const CODES = sample('grids/ascii-matrix.txt');
const LETTERS = sample('grids/spaced.txt');

describe('gridhall solve', () => {
  it('gives spans in grid order, and says where it ignored accents', async () => {
    const { code, stdout, stderr } = await solve([CODES, sample('lists/sopa.txt'), '--origin', '0']);
    expect(stdout.split('\n')).toEqual([
      'alfabeto: (1,6) to (1,13), reads right',
      'vacío: (4,8) to (4,12), reads left, ignoring accents',
      'autómata: (6,0) to (6,7), reads right, ignoring accents',
      'conjunto: (0,3) to (7,3), reads up',
      'lenguaje: (1,7) to (8,7), reads down',
      '',
    ]);
    expect(stderr).toMatch(/9 rows and 14 columns .*: character codes/);
    expect(code).toBe(0);
  });

  it('gives JSON that counts from 1 and starts at the first letter', async () => {
    const { stdout } = await solve([CODES, '-', '--json'], 'vacio');
    expect(JSON.parse(stdout)).toEqual({
      rows: 9,
      cols: 14,
      words: [
        { word: 'vacio', matches: [{ start: { row: 5, col: 13 }, end: { row: 5, col: 9 }, direction: 'W' }] },
      ],
    });
  });

  it("takes the words from the grid's file", async () => {
    const { code, stdout } = await solve([sample('grids/with-words.txt')]);
    expect(stdout).toContain('double: (3,3) to (8,3), reads down\nheap: (1,1) to (4,1), reads down\n');
    expect(code).toBe(0);
  });

  it('names a word that the chosen directions do not hold, and exits with 1', async () => {
    const { code, stdout } = await solve([LETTERS, '-', '--directions', 'E'], 'stack\nheap');
    expect(stdout).toBe('stack: (10,1) to (10,5), reads right\nheap: not found\n');
    expect(code).toBe(1);
  });

  it('gives every occurrence, and the leftover letters', async () => {
    const { stdout } = await solve(['-', '--leftover', '--json'], 'CAT\nAhi\nT!_\n\ncat');
    expect(JSON.parse(stdout)).toMatchObject({
      words: [{ matches: [{ direction: 'E' }, { direction: 'S' }] }],
      leftover: 'hi!',
    });
  });

  it('states its guess at a list, and lets a flag overrule it', async () => {
    const list = 'heap,montón\nvoid,vacío';
    const guessed = await solve([LETTERS, '-'], list);
    expect(guessed.stderr).toContain(
      '2 words from standard input: split at commas, words in column 1, clues in column 2',
    );
    const told = await solve([LETTERS, '-', '--word-column', 'all'], list);
    expect(told.stdout.match(/^\w+/gm)).toEqual(['heap', 'mont', 'void', 'vac']);
  });

  it('states an encoding and what it left out', async () => {
    const { stderr } = await solve([LETTERS, sample('lists/excel-spanish.csv')]);
    expect(stderr).toContain('(Windows-1252)');
    expect(stderr).toContain('Left out as a header: "Palabra, Pista" (line 1)');
  });

  it('says which sheet of a workbook it read', async () => {
    const { stderr } = await solve([LETTERS, sample('office/vocabulary.xlsx')]);
    expect(stderr).toContain('(sheet "Words", not "Other")');
  });

  it('solves an ipuz file, and names one of another kind', async () => {
    const { stdout } = await solve([sample('frozen/imported-1.ipuz')]);
    expect(stdout).toBe('cat: (1,1) to (1,3), reads right\ncow: (1,1) to (3,1), reads down\n');
    expect(await solve(['-'], '{"kind":["http://ipuz.org/sudoku#1"]}')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('another kind of puzzle'),
    });
  });

  it('solves what make exports', async () => {
    const made = await runGridhall([
      'make',
      sample('lists/flashcards.txt'),
      '--seed',
      'a',
      '--shape',
      'heart',
    ]);
    const { code, stdout } = await solve(['-'], made.stdout);
    expect(stdout.match(/^\w+/gm)?.sort()).toEqual(['heap', 'stack', 'void']);
    expect(code).toBe(0);
  });

  it.each<[string, string[], (string | Uint8Array)?]>([
    ['row 3 has 3 cells, not 4', [sample('grids/ragged.txt'), '-'], 'abc'],
    ['no such file', [sample('grids/absent.txt')]],
    ['is a folder', [LETTERS, sample('lists')]],
    ['holds no words', [LETTERS]],
    ['no words in it', [LETTERS, sample('lists/empty.txt')]],
    ['no column 3', [LETTERS, sample('lists/excel-spanish.csv'), '--word-column', '3']],
    ['only one of', ['-', '-']],
    ['this is a PDF', ['-'], '%PDF-1.7'],
    ['limit of 5 MB', ['-'], Buffer.alloc(6_000_000, 'a')],
    ['limit is 1000x1000', ['-'], 'A'.repeat(1001)],
    ['--origin', [LETTERS, '--origin', '2']],
  ])('refuses with one line that says %j', async (cause, args, input) => {
    const { code, stdout, stderr } = await solve(args, input);
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  });
});
