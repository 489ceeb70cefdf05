import { isRightToLeft } from '@gridhall/shared/letters/right-to-left';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SHEET_OPTIONS, type SheetOptions } from '@gridhall/shared/formats/sheet/options';
import {
  AWKWARD_TEXT,
  draftWith,
  fullestDraft,
  sampleDraft,
  wordAt,
} from '@gridhall/shared/formats/testing/drafts';
import type { Draft } from '@gridhall/shared/wordsearch/draft';
import { toPuzzle } from '@gridhall/shared/wordsearch/puzzle';
import { writePdf } from './pdf';
import { readPdf, type PrintedPage } from './testing/read-pdf';
import { inVisualOrder } from './visual-order';

function write(drafts: Draft[], options: Partial<SheetOptions> = {}) {
  return writePdf(drafts.map(toPuzzle), { ...DEFAULT_SHEET_OPTIONS, ...options });
}

async function bytesOf(drafts: Draft[], options?: Partial<SheetOptions>): Promise<Uint8Array> {
  const written = await write(drafts, options);
  if (!written.ok) throw new Error(JSON.stringify(written.refusal));
  return written.value;
}

const print = async (drafts: Draft[], options?: Partial<SheetOptions>) =>
  readPdf(await bytesOf(drafts, options));
const squeezed = (text: string) => text.replace(/\s/g, '');

/** Text where a printer can't reach, or on top of other text. */
function misprints(pages: readonly PrintedPage[]): string[] {
  return pages.flatMap(({ width, height, lines }) =>
    lines
      .filter((line, position) => {
        const clipped =
          line.left < 36 || line.right > width - 36 || line.top - line.size < 36 || line.top > height - 35;
        const covers = (other: typeof line) =>
          Math.abs(other.top - line.top) < line.size * 0.8 &&
          other.left < line.right - 0.5 &&
          line.left < other.right - 0.5;
        return clipped || lines.slice(position + 1).some(covers);
      })
      .map((line) => line.text),
  );
}

test.each([
  ['a4', 595, 842],
  ['letter', 612, 792],
] as const)('prints the puzzle and then its key on %s', async (paper, width, height) => {
  const pages = await print([sampleDraft()], { paper });
  expect(pages.map((page) => [Math.round(page.width), Math.round(page.height)])).toEqual([
    [width, height],
    [width, height],
  ]);
  const [puzzle, key] = pages.map((page) => page.text);
  expect(puzzle).toMatch(/^Name Date Animals .* polar bear ñandú /);
  expect(puzzle).not.toMatch(/zebra|Well done/);
  expect(key).toMatch(/^Animals Answer key .* zebra .* Well done$/);
  for (const page of pages) expect(squeezed(page.text)).toContain(toPuzzle(sampleDraft()).cells.join(''));
  expect(misprints(pages)).toEqual([]);
});

test('leaves out the key and the name line when asked', async () => {
  const pages = await print([sampleDraft()], { key: false, nameLine: false });
  expect(pages.map((page) => page.lines[0]?.text)).toEqual(['Animals']);
});

test('embeds every font that it uses', async () => {
  const source = Buffer.from(await bytesOf([sampleDraft()])).toString('latin1');
  expect(new Set(source.match(/(?<=\/BaseFont \/(?:[A-Z]{6}\+)?)\w+[a-z][\w-]*/g))).toEqual(
    new Set(['DejaVuSans', 'DejaVuSans-Bold']),
  );
  expect(source.match(/\/FontFile2/g)).toHaveLength(2);
});

test('numbers the copies, and puts all the keys last', async () => {
  const pages = await print([sampleDraft(), sampleDraft(), sampleDraft()], { language: 'es' });
  const summary = pages.map(
    ({ text }) => `${text.includes('Solución') ? 'key' : 'puzzle'} ${/Copia (\d)$/.exec(text)?.[1]}`,
  );
  expect(summary).toEqual(['puzzle 1', 'puzzle 2', 'puzzle 3', 'key 1', 'key 2', 'key 3']);
});

test('sets nothing on a large-print puzzle below 18 points', async () => {
  const [page] = await print([sampleDraft()], { largePrint: true, list: 'clues' });
  expect(Math.min(...page!.lines.map((line) => line.size))).toBeGreaterThanOrEqual(18);
});

test("people's text stays text", async () => {
  const words = [wordAt('(a)\\b', [0, 0, 'E'], { clue: AWKWARD_TEXT })];
  const [page] = await print([draftWith({ title: AWKWARD_TEXT, words })], { list: 'both' });
  expect(page!.text.split(AWKWARD_TEXT)).toHaveLength(3);
  expect(page!.text).toContain('(a)\\b');
});

describe('nothing is clipped or lost', () => {
  test('in 500 long clues on a 50×50 grid', async () => {
    const clueOf = (number: number) =>
      `Clue ${number} ${'goes on and on '.repeat(1 + (number % 18))}to its end`;
    const pages = await print([fullestDraft(clueOf)], { list: 'clues', paper: 'letter' });
    const text = pages.map((page) => page.text).join(' ');
    const numbers = Array.from({ length: 500 }, (_, index) => index + 1);
    expect(numbers.filter((number) => !text.includes(`${number}. ${clueOf(number)} (5)`))).toEqual([]);
    expect(numbers.filter((number) => !text.includes(`${number}. w${999 + number} (`))).toEqual([]);
    expect(misprints(pages)).toEqual([]);
  });

  test.each([
    [3, 50],
    [50, 3],
    [50, 50],
  ])('at %i×%i in large print, with the widest text allowed', async (rows, cols) => {
    const word = wordAt(`WW${'—'.repeat(118)}`, [0, 0, 'E'], { clue: 'W'.repeat(300) });
    const message = 'M'.repeat(Math.min(500, rows * cols - 2));
    const draft = draftWith({ size: { rows, cols }, title: 'Ж'.repeat(100), message, words: [word] });
    const pages = await print([draft], { list: 'both', largePrint: true, paper: 'letter' });
    const text = squeezed(pages.map((page) => page.text).join(''));
    for (const part of [draft.title, word.label, word.clue, `message:${message}`])
      expect(text).toContain(part);
    expect(misprints(pages)).toEqual([]);
  });
});

describe('scripts', () => {
  test.each(['pingüino', 'чайник', 'θάλασσα', 'łódź', 'Việt'])('sets %s', async (label) => {
    const [page] = await print([draftWith({ title: label, words: [wordAt(label, [0, 0, 'E'])] })]);
    expect(page!.text.split(label)).toHaveLength(3);
  });

  test.each<[string, Partial<Draft>, string]>([
    ['a word that needs shaping', { words: [wordAt('किताब', [0, 0, 'E'])] }, 'किताब'],
    [
      'a bonus word, shown only on the key',
      { words: [wordAt('ok🦒', [0, 0, 'E'], { bonus: true })] },
      'ok🦒',
    ],
    ['one letter of the grid', { loose: Array<string>(100).fill('').with(99, '猫') }, '猫'],
  ])('refuses %s', async (_, changes, sample) => {
    expect(await write([sampleDraft(changes)], { list: 'both' })).toEqual({
      ok: false,
      refusal: { code: 'unprintable-script', sample },
    });
  });

  test.each([
    ['שלום עולם (2)', ['(', '2', ')', ' ', 'עולם', ' ', 'שלום']],
    ['Say שלום עולם!', ['Say', ' ', 'עולם', ' ', 'שלום', '!']],
    ['عام ١٩٩٠', ['١', '٩', '٩', '٠', ' ', 'عام']],
    ['מים \u2066(1,2)\u2069', ['(', '1', ',', '2', ')', ' ', 'מים']],
  ])('orders %s from the left', (text, pieces) => {
    expect(inVisualOrder(text, isRightToLeft(text))).toEqual(pieces);
  });

  test.each([['מים חמים'], ['كتاب جديد']])('sets %s in a clue, its first word at the right', async (clue) => {
    const [page] = await print([draftWith({ words: [wordAt('book', [0, 0, 'E'], { clue })] })], {
      list: 'both',
    });
    const fromTheRight = page!.lines
      .filter(({ text }) => isRightToLeft(text))
      .sort((a, b) => b.left - a.left);
    expect(fromTheRight.map(({ text }) => text.normalize('NFKC')).join(' ')).toBe(clue);
  });

  test('ignores a clue that is not printed', async () => {
    const words = [wordAt('cat', [0, 0, 'E'], { clue: '猫' })];
    expect(await write([sampleDraft({ words })], { list: 'words' })).toMatchObject({ ok: true });
  });
});

test('refuses no puzzles, and more pages than anyone would print', async () => {
  expect(await write([])).toEqual({ ok: false, refusal: { code: 'bad-copy-count', max: 40 } });
  const set = Array<Draft>(40).fill(fullestDraft(() => 'wordiness '.repeat(29)));
  expect(await write(set, { list: 'both', largePrint: true })).toEqual({
    ok: false,
    refusal: { code: 'too-many-pages', max: 1000 },
  });
});
