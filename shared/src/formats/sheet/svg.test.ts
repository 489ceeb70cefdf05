import { decodeXML } from 'entities/decode';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import type { Draft } from '../../wordsearch/draft';
import { toPuzzle } from '../../wordsearch/puzzle';
import { AWKWARD_TEXT, draftWith, fullestDraft, sampleDraft, wordAt } from '../testing/drafts';
import { DEFAULT_SHEET_OPTIONS, sheetOptionsSchema, type SheetOptions } from './options';
import { writeGridSvg, writeSvg } from './svg';
import { worded } from './worded';

function svgOf(draft: Draft, options: Partial<SheetOptions> & { showKey?: boolean } = {}): string {
  return writeSvg(toPuzzle(draft), { showKey: false, ...worded({ ...DEFAULT_SHEET_OPTIONS, ...options }) });
}

function textsIn(svg: string): string[] {
  return [...svg.matchAll(/<text [^>]*>([^<]*)<\/text>/g)].map(([, text]) =>
    decodeXML(text!).replaceAll('\u00a0', ' '),
  );
}

test('options that are left out take their defaults', () => {
  expect(v.parse(sheetOptionsSchema, { paper: 'letter' })).toEqual({
    ...DEFAULT_SHEET_OPTIONS,
    paper: 'letter',
  });
});

test('the puzzle gives away neither bonus words nor the message', () => {
  const svg = svgOf(sampleDraft());
  expect(textsIn(svg)).toEqual(
    expect.arrayContaining([
      'Name',
      'Animals',
      'Find the 2 words. 1 bonus word is hidden too.',
      'polar bear',
      'ñandú',
    ]),
  );
  expect(svg).not.toMatch(/zebra|Well done|giraffe|fierce/);
});

test('the message has a blank for each letter', () => {
  const blanks = [...svgOf(sampleDraft()).matchAll(/<path d="([^"]*)"/g)].at(-1)![1]!;
  expect(blanks.match(/M/g)).toHaveLength('Welldone'.length);
});

test('clues stand in for words, except for a word with none', () => {
  const svg = svgOf(sampleDraft(), { list: 'clues' });
  expect(textsIn(svg)).toEqual(expect.arrayContaining(['1.', 'White and fierce (9)', '2.', 'ñandú']));
  expect(svg).not.toMatch(/polar bear|Striped/);
});

test('words and clues can be listed together, in Spanish, with no name line', () => {
  const texts = textsIn(svgOf(sampleDraft({ title: '' }), { list: 'both', language: 'es', nameLine: false }));
  expect(texts[0]).toBe('Sopa de letras');
  expect(texts).toEqual(expect.arrayContaining(['polar bear', 'White and fierce']));
});

test('the key says where every word starts, and what the message is', () => {
  expect(textsIn(svgOf(sampleDraft(), { showKey: true }))).toEqual(
    expect.arrayContaining([
      'polar bear (3, 1) →',
      'ñandú (10, 5) ↖',
      'zebra (5, 10) ↓',
      'Secret message: Well done',
    ]),
  );
});

test.each([false, true])("people's text stays text (key: %s)", (showKey) => {
  const words = [wordAt('<a>&b', [0, 0, 'E'], { clue: AWKWARD_TEXT })];
  const svg = svgOf(draftWith({ title: AWKWARD_TEXT, message: '<i>\uffff', words }), {
    list: 'both',
    showKey,
  });
  const tags = new Set([...svg.matchAll(/<\/?([^\s>]+)/g)].map(([, name]) => name));
  expect(tags).toEqual(new Set(['svg', 'title', 'rect', 'g', 'path', 'text']));
  expect(svg).not.toMatch(/&(?!\w+;)|\]\]>|\uffff/);
  expect(textsIn(svg)).toEqual(expect.arrayContaining([AWKWARD_TEXT, expect.stringContaining('<a>&b')]));
});

test('a right-to-left line runs from the right', () => {
  const svg = svgOf(draftWith({ words: [wordAt('שלום!', [0, 0, 'E'])] }));
  expect(svg).toContain('direction="rtl">שלום!<');
});

test('the picture grows to hold a long list', () => {
  const svg = svgOf(
    fullestDraft((number) => `Clue ${number}`),
    { list: 'both' },
  );
  expect(textsIn(svg)).toContain('Clue 500');
  expect(Number(/viewBox="0 0 \d+ (\d+)"/.exec(svg)![1])).toBeGreaterThan(3000);
});

test('the grid alone has the letters inside the shape, and nothing else', () => {
  const puzzle = toPuzzle(sampleDraft({ holes: [0, 99], lowerCase: true }));
  expect(textsIn(writeGridSvg(puzzle, false))).toEqual(
    puzzle.cells.flatMap((letter) => letter?.toLowerCase() ?? []),
  );
});

test("only the key's grid marks the words", () => {
  const puzzle = toPuzzle(sampleDraft());
  const capsules = (showKey: boolean) => writeGridSvg(puzzle, showKey).match(/<path d="[^"]*A/g)?.length ?? 0;
  expect([capsules(false), capsules(true)]).toEqual([0, 3]);
  const bold = [...writeGridSvg(puzzle, true).matchAll(/font-weight="bold"[^>]*>(.)</g)].map(
    ([, letter]) => letter,
  );
  expect(bold.sort()).toEqual([...'POLARBEARÑANDUZEBRA'].sort());
});
