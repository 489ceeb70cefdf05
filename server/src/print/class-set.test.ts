import { arrangeCrossword } from '@gridhall/shared/crosswords/arrange';
import { scanCrossword } from '@gridhall/shared/crosswords/testing/naive-scan';
import { rowsOf } from '@gridhall/shared/grid/cell';
import { draftWith as listedDraft } from '@gridhall/shared/wordsearch/testing/drafts';
import { expect, test } from 'vitest';
import { draftWith, sampleDraft, wordAt } from '@gridhall/shared/formats/testing/drafts';
import { cellsAlong } from '@gridhall/shared/grid/direction';
import type { Draft } from '@gridhall/shared/wordsearch/draft';
import { toPuzzle, type Puzzle } from '@gridhall/shared/wordsearch/puzzle';
import { classSet } from './class-set';

function setOf(draft: Draft, copies: number, seed = 'seed'): Puzzle[] {
  const made = classSet(draft, copies, seed);
  if (!made.ok) throw new Error(JSON.stringify(made.refusal));
  return made.value;
}

test('gives 40 different layouts of the placed words, starting with the draft', () => {
  const draft = sampleDraft({ shape: 'custom', holes: [0, 9, 99] });
  const set = setOf(draft, 40);
  expect(set[0]).toEqual(toPuzzle(draft));
  expect(new Set(set.map(({ words }) => JSON.stringify(words.map((word) => word.placement)))).size).toBe(40);
  for (const { words, cells, message } of set) {
    const spelled = words.map(({ placement, letters }) =>
      cellsAlong(placement, letters.length)
        .map(({ row, col }) => cells[row * 10 + col])
        .join(''),
    );
    expect(spelled).toEqual(['POLARBEAR', 'ÑANDU', 'ZEBRA']);
    expect(cells.flatMap((letter, index) => (letter === null ? [index] : []))).toEqual(draft.holes);
    expect(message?.indexes.map((index) => cells[index]).join('')).toBe('WELLDONE');
  }
});

test('moves pinned words, and the words of an imported grid', () => {
  const loose = toPuzzle(sampleDraft()).cells.map((letter) => letter ?? '');
  const set = setOf(sampleDraft({ loose, message: '' }), 6);
  expect(new Set(set.map(({ words }) => JSON.stringify(words[0]?.placement))).size).toBeGreaterThan(2);
  expect(new Set(set.map(({ cells }) => cells.slice(0, 10).join(''))).size).toBe(6);
});

test('the seed decides the set', () => {
  expect(setOf(sampleDraft(), 3, 'a')).toEqual(setOf(sampleDraft(), 3, 'a'));
  expect(setOf(sampleDraft(), 3, 'a')).not.toEqual(setOf(sampleDraft(), 3, 'b'));
});

test('says how many layouts there are when there are too few', () => {
  const draft = draftWith({
    size: { rows: 3, cols: 3 },
    directions: ['E'],
    words: [wordAt('cat', [0, 0, 'E'])],
  });
  expect(classSet(draft, 4, 'seed')).toEqual({
    ok: false,
    refusal: { code: 'too-few-arrangements', made: 3, copies: 4 },
  });
});

test('drops no word from a grid that only a hand can fill', () => {
  // Arranging never lays one word wholly on another, and this shape has no other place.
  const words = [wordAt('stop', [0, 0, 'E']), wordAt('pots', [0, 3, 'W'])];
  const draft = draftWith({
    size: { rows: 3, cols: 4 },
    shape: 'custom',
    holes: [4, 5, 6, 7, 8, 9, 10, 11],
    words,
  });
  expect(classSet(draft, 2, 'seed')).toEqual({
    ok: false,
    refusal: { code: 'too-tight-to-vary', made: 1, copies: 2 },
  });
});

test.each([0, 41, 1.5])('refuses %d copies', (copies) => {
  expect(classSet(sampleDraft(), copies, 'seed')).toEqual({
    ok: false,
    refusal: { code: 'bad-copy-count', max: 40 },
  });
});

test('gives 40 different crosswords, each with every word joined', () => {
  const labels = 'volcano lava crater magma eruption dormant extinct basalt pumice mantle'.split(' ');
  const { draft } = arrangeCrossword(listedDraft(labels, { isCrossword: true }), {
    seed: 'seed',
    sizing: 'auto',
  });
  const set = setOf(draft, 40);
  expect(new Set(set.map(({ cells }) => cells.join())).size).toBe(40);
  for (const { size, cells } of set)
    expect(scanCrossword(rowsOf(size, cells))).toMatchObject({
      isJoined: true,
      words: labels.map((label) => label.toUpperCase()).sort(),
    });
});
