import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scanCrossword } from '@gridhall/shared/crosswords/testing/naive-scan';
import { afterAll, describe, expect, test } from 'vitest';
import { readIpuz } from '@gridhall/shared/formats/ipuz/read';
import { lettersOf } from '@gridhall/shared/wordsearch/shown-letters';
import samples from '../../server/src/files/fixtures/expected.json';
import tables from '../../server/src/files/fixtures/tables/expected.json';
import { readPdf } from '../../server/src/print/testing/read-pdf';
import { runGridhall } from './run';

interface Made {
  grid: (string | null)[][];
  placed: {
    word: string;
    number?: number;
    clue?: string;
    bonus?: true;
    start: { row: number; col: number };
    end: { row: number; col: number };
    direction: string;
  }[];
  unplaced: { word: string; reason: string }[];
  title: string;
  seed: string;
}

interface Sample {
  words?: string[];
  clues?: string[];
  letters?: string[];
  cells?: number[];
  title?: string;
  filler?: string;
}

const WORDS = 'volcano\tIt erupts\nlava\tMolten rock\nash cloud\tIt grounds planes\ncrater\tA bowl\n';
const SAMPLES = fileURLToPath(new URL('../../server/src/files/fixtures/lists', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'gridhall-make-'));
afterAll(() => rmSync(folder, { recursive: true }));

const make = (args: string[], input = WORDS) =>
  runGridhall(['make', '-', '--seed', 'test', ...args], { input });

async function makeJson(args: string[], input = WORDS): Promise<Made> {
  const { code, stdout, stderr } = await make([...args, '--json'], input);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

async function makeFile(name: string, args: string[] = [], input = WORDS): Promise<Buffer> {
  const { code, stdout, stderr } = await make([...args, '--out', join(folder, name)], input);
  expect([code, stdout], stderr).toEqual([0, '']);
  return readFileSync(join(folder, name));
}

/** Each word's cells, read off the grid from its start to its end. */
function readBack({ grid, placed }: Made): string[][] {
  return placed.map(({ start, end, direction }) => {
    const [down, across] = [Math.sign(end.row - start.row), Math.sign(end.col - start.col)];
    expect(direction).toBe(`${['N', '', 'S'][down + 1]}${['W', '', 'E'][across + 1]}`);
    const length = Math.max(Math.abs(end.row - start.row), Math.abs(end.col - start.col)) + 1;
    return Array.from(
      { length },
      (_, step) => grid[start.row - 1 + step * down]![start.col - 1 + step * across]!,
    );
  });
}

const spellings = (made: Made) => readBack(made).map((cells) => cells.join(''));
const sizeOf = ({ grid }: Made) => [grid.length, grid[0]!.length];

describe('the sample tables', () => {
  const folder = join(SAMPLES, '../tables');
  test.each(Object.entries<any>(tables))('%s', async (name, sample) => {
    const { code, stdout, stderr } = await runGridhall([
      sample.found ? 'solve' : 'make',
      join(folder, name),
      '--json',
      ...(sample.flags ?? []),
    ]);
    const result = JSON.parse(stdout || JSON.stringify(stderr));
    if (sample.found) {
      const having = (isFound: boolean) =>
        result.words
          .filter(({ matches }: any) => matches.length > 0 === isFound)
          .map(({ word }: any) => word);
      return expect([having(true), having(false)]).toEqual([sample.found, sample.notFound ?? []]);
    }
    expect(code, stderr).toBe(0);
    expect(result.placed).toHaveLength(sample.count ?? sample.letters.length);
    if (sample.letters) expect(spellings(result)).toEqual(sample.letters);
    if (sample.clues) expect(result.placed.map(({ clue }: any) => clue)).toEqual(sample.clues);
    for (const { direction } of sample.directions ? result.placed : [])
      expect(sample.directions).toContain(direction);
  });
});

test('--pick takes so many from a list that is over the limit, and the same ones for a seed', async () => {
  const input = Array.from({ length: 600 }, (_, index) => `w${index}x`).join('\n');
  const picks = async (seed: string) =>
    (await makeJson(['--pick', '5', '--seed', seed], input)).placed.map(({ word }) => word);
  const [one, again, other] = [await picks('a'), await picks('a'), await picks('b')];
  expect(one).toHaveLength(5);
  expect(again).toEqual(one);
  expect(other).not.toEqual(one);
});

test('says which letters it folded and which clue it shortened', async () => {
  const { code, stderr } = await make([], `café\t${'long '.repeat(70)}\ncat\tpurrs\ndog\tbarks`);
  expect(code).toBe(0);
  expect(stderr).toMatch(/lose their accents: É\..*\n.*Shortened.*"café"/);
});

describe('the sample lists', () => {
  const lists = Object.entries(samples.lists as Record<string, Sample>).filter(([, { words }]) => words);
  test.each(lists)('%s', async (name, sample) => {
    const { code, stdout, stderr } = await runGridhall([
      'make',
      join(SAMPLES, name),
      '--seed',
      '1',
      '--json',
    ]);
    expect(code, stderr).toBe(0);
    const made: Made = JSON.parse(stdout);
    expect(made.placed.map(({ word }) => word)).toEqual(sample.words);
    expect(made.placed.map(({ clue }) => clue)).toEqual(sample.clues ?? sample.words!.map(() => undefined));
    expect(made.title).toBe(sample.title ?? '');
    if (sample.cells) expect(readBack(made).map((cells) => cells.length)).toEqual(sample.cells);
    else
      expect(spellings(made)).toEqual(
        sample.letters ?? sample.words!.map((word) => word.toUpperCase().replace(/\W/g, '')),
      );
    if (sample.cells && sample.letters) expect(spellings(made)).toEqual(sample.letters);
    if (sample.filler)
      expect(made.grid.flat().join('')).toMatch(new RegExp(`^\\p{sc=${sample.filler}}+$`, 'u'));
  });
});

describe('the puzzle', () => {
  test('prints as text, with notices on standard error', async () => {
    const { code, stdout, stderr } = await make(['--size', '8x9', '--title', 'Fire']);
    expect(code).toBe(0);
    expect(stdout).toMatch(new RegExp(`^Fire\n\n([A-Z]( [A-Z]){8}\n){8}\n${WORDS}$`));
    expect(stderr).toContain('Placed 4 words in 8x9');
  });

  test('is random without a seed, and can be made again from the seed that it names', async () => {
    const run = () => runGridhall(['make', '-', '--json'], { input: WORDS });
    const [one, other] = (await Promise.all([run(), run()])).map(({ stdout }): Made => JSON.parse(stdout));
    expect(one!.grid).not.toEqual(other!.grid);
    expect(await makeJson(['--seed', one!.seed])).toEqual(one);
  });

  test('is smaller with --size smallest', async () => {
    const input = 'cat\ndog\nbird\n';
    expect(sizeOf(await makeJson(['--size', 'smallest'], input))).toEqual([4, 4]);
    expect(sizeOf(await makeJson([], input))[0]).toBeGreaterThan(4);
  });

  test.each([
    [
      ['--directions', 'nw, w'],
      ['NW', 'W'],
    ],
    [
      ['--difficulty', 'easy'],
      ['E', 'S'],
    ],
    [['--difficulty', 'easy', '--directions', 'N'], ['N']],
  ])('with %j reads only %j', async (args, directions) => {
    const { placed } = await makeJson([...args, '--size', '12']);
    expect(new Set(placed.map(({ direction }) => direction))).toEqual(new Set(directions));
  });

  test('has null outside its shape', async () => {
    const { grid } = await makeJson(['--shape', 'diamond', '--size', '13']);
    expect([grid[0]![0], grid[6]![6]]).toEqual([null, expect.stringMatching(/^[A-Z]$/)]);
  });

  test('spells the message in its first unused cells, which the key shows', async () => {
    const args = ['--message', 'Well done!'];
    const { grid } = await makeJson(args);
    const key = (await make([...args, '--key'])).stdout.split('\n\n')[0]!.split(/\s/);
    expect(
      grid
        .flat()
        .filter((_, index) => key[index] === '_')
        .join(''),
    ).toMatch(/^WELLDONE/);
  });

  test.each([
    [['--lang', 'es'], 'AÑORE'],
    [['--lang', 'en'], 'ANORE'],
    [['--keep-accents'], 'AÑORÉ'],
    [['--lang', 'es', '--lower-case'], 'añore'],
  ])('with %j spells añoré as %s', async (args, letters) => {
    expect(spellings(await makeJson(args, 'añoré\n'))).toEqual([letters]);
  });

  test('keeps words apart that differ by an accent, when accents are kept', async () => {
    expect(spellings(await makeJson(['--keep-accents'], 'papa\npapá\n'))).toEqual(['PAPA', 'PAPÁ']);
  });

  test('hides bonus words, whether or not the list has them', async () => {
    const args = ['--bonus', 'LAVA, etna', '--bonus', 'fuji'];
    const { placed } = await makeJson(args);
    expect(placed.filter(({ bonus }) => bonus).map(({ word }) => word)).toEqual(['lava', 'etna', 'fuji']);
    expect((await make(args)).stdout).not.toMatch(/lava|etna|fuji/);
  });

  test('keeps its size, names the words left out, and exits with 1', async () => {
    const { code, stdout, stderr } = await make(['--size', '3', '--json'], 'año\nmurciélago\ny\n');
    const made: Made = JSON.parse(stdout);
    expect([code, sizeOf(made), spellings(made)]).toEqual([1, [3, 3], ['AÑO']]);
    expect(made.unplaced).toEqual([
      { word: 'y', reason: 'too-short' },
      { word: 'murciélago', reason: 'too-long' },
    ]);
    expect(stderr).toMatch(/Not placed: "murciélago".*\n.*--size 10x10/);
  });
});

describe('--out', () => {
  test('writes the text that it would print', async () => {
    expect((await makeFile('a.TXT')).toString()).toBe((await make([])).stdout);
  });

  test('writes an ipuz file that opens as the same grid', async () => {
    const opened = readIpuz((await makeFile('a.ipuz')).toString());
    expect(opened.ok && lettersOf(opened.value)).toEqual((await makeJson([])).grid.flat());
  });

  test('writes an SVG of the puzzle, or of its key', async () => {
    expect((await makeFile('a.svg')).toString()).toMatch(/^<svg .*>Name<.*>ash cloud</s);
    expect((await makeFile('key.svg', ['--key'])).toString()).toContain('>Answer key<');
  });

  test('writes a PDF with its key, in the language of the words', async () => {
    const pages = await readPdf(await makeFile('a.pdf', [], 'año\nárbol\n'));
    expect(pages.map(({ text }) => /Nombre|Solución/.exec(text)?.[0])).toEqual(['Nombre', 'Solución']);
  });

  test('writes a class set as the sheet flags say', async () => {
    const flags =
      '--copies 3 --no-key --paper letter --list clues --large-print --no-name-line --sheet-lang es';
    const pages = await readPdf(await makeFile('set.pdf', flags.split(' ')));
    expect(pages.map(({ width }) => width)).toEqual([612, 612, 612]);
    expect(pages[2]!.text).toMatch(/^Sopa de letras .* Molten rock .* Copia 3$/);
    expect(pages[2]!.lines.find(({ text }) => text.includes('Molten'))?.size).toBe(18);
  });

  test('writes no PDF in a script that it would get wrong', async () => {
    const { code, stderr } = await make(['--out', join(folder, 'hindi.pdf')], 'किताब\n');
    expect([code, existsSync(join(folder, 'hindi.pdf'))]).toEqual([2, false]);
    expect(stderr).toMatch(/gridhall: .*"किताब".*\.svg.*\n$/);
  });

  test('does not write over the word list', async () => {
    const path = join(folder, 'words.txt');
    writeFileSync(path, WORDS);
    const { code } = await runGridhall(['make', path, '--out', `${folder}/./words.txt`]);
    expect([code, readFileSync(path, 'utf8')]).toEqual([2, WORDS]);
  });
});

describe('bad input exits with 2 and one line that names the cause', () => {
  const manyWords = (count: number) =>
    Array.from({ length: count }, (_, index) => `word${index}x`).join('\n');
  test.each<[string[], RegExp, string?]>([
    [['--size', '51'], /from 3 to 50/],
    [['--size', 'big'], /ROWSxCOLS/],
    [['--directions', 'E,UP'], /N,NE,E/],
    [['--shape', 'cat'], /heart/],
    [['--lang', 'xx'], /en, es/],
    [['--title', 'x'.repeat(101)], /limit is 100/],
    [['--out', 'a.doc'], /\.pdf, \.svg/],
    [['--copies', '41'], /1 to 40/],
    [['--copies', '2'], /needs --out/],
    [[], /no words/, ''],
    [[], /limit is 500/, manyWords(501)],
    [['--bonus', 'extra'], /limit is 500/, manyWords(500)],
    [[], /--word-column/, '[{"x":"cat","y":"gato","z":"chat"},{"x":"dog","y":"perro","z":"chien"}]'],
    [['--encoding', 'martian'], /no known encoding/],
    [['--size', '3', '--message', 'far too long'], /10 letters.* 6 blanks/, 'cat'],
    [['--out', join(folder, 'missing', 'a.txt')], /folder does not exist/],
  ])('%j: %s', async (args, cause, input = WORDS) => {
    const { code, stdout, stderr } = await make(args, input);
    expect([code, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^gridhall: .*\n$/);
    expect(stderr).toMatch(cause);
  });
});

describe('a crossword', () => {
  test('has null for an unused cell and a number on each word, and every run is a word', async () => {
    const made = await makeJson(['--crossword']);
    expect(scanCrossword(made.grid)).toMatchObject({
      words: ['ASHCLOUD', 'CRATER', 'LAVA', 'VOLCANO'],
      isJoined: true,
    });
    expect(made.grid.flat()).toContain(null);
    expect(
      readBack(made)
        .map((letters) => letters.join(''))
        .sort(),
    ).toEqual(scanCrossword(made.grid).words);
    const starts = [...new Set(made.placed.map(({ start }) => start.row * 100 + start.col))].sort(
      (one, other) => one - other,
    );
    for (const { start, number } of made.placed)
      expect(number).toBe(1 + starts.indexOf(start.row * 100 + start.col));
  });

  test('names a word with no clue and one that can’t be joined, and refuses a word search’s flags', async () => {
    const { code, stdout, stderr } = await make(['--crossword'], `${WORDS}stone\nfizz\tBubbles\n`);
    expect([code, stdout.includes('VOLCANO')]).toEqual([1, false]);
    expect(stdout).toMatch(/E N O S T \(5\)/);
    expect(stderr).toMatch(/Not placed: .fizz.; it could not be made to cross/);
    expect(stderr).toMatch(/No clue: .stone./);
    expect((await make(['--crossword', '--message', 'hello'])).code).toBe(2);
  });

  test('prints a class set with its keys, and shows an answer on a sheet only in a word bank', async () => {
    const pages = await readPdf(await makeFile('crosswords.pdf', ['--crossword', '--copies', '3']));
    const texts = pages.map((page) => JSON.stringify(page));
    expect(texts.map((text) => [text.includes('It erupts'), text.includes('volcano')])).toEqual([
      ...Array(3).fill([true, false]),
      ...Array(3).fill([false, true]),
    ]);
    expect(String(await makeFile('bank.svg', ['--crossword', '--word-bank']))).toMatch(
      /Across.*Word bank.*volcano/s,
    );
  });
});
