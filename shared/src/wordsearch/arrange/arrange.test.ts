import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../core/lists';
import { pick } from '../../core/random';
import { seededRandom } from '../../core/seeded';
import { DIRECTIONS } from '../../grid/direction';
import { toLetters } from '../../letters/letters';
import { DIFFICULTIES, keyOf, type Draft } from '../draft';
import { lettersOf } from '../shown-letters';
import { holesOf } from '../shapes';
import { draftWith, ENGLISH_RUDE, layer, square, wordsTotalling } from '../testing/drafts';
import { naiveScan } from '../testing/naive-scan';
import { VOCABULARY } from '../testing/vocabulary';
import { arrange } from './arrange';
import type { ArrangeOptions } from './outcome';
import type { Arranged } from './outcome';

/** Arranges, and holds the result to every promise. */
function arranged(draft: Draft, sizing: ArrangeOptions['sizing'] = 'fixed', seed = 'seed'): Arranged {
  const result = arrange(draft, { seed, sizing });
  if (!result.ok) throw new Error(result.refusal.code);
  const { draft: made, unplaced } = result.value;
  const shown = lettersOf(made);
  const rude = draft.language === 'es' ? [...ENGLISH_RUDE, 'ano', 'pis', 'culo', 'puta'] : ENGLISH_RUDE;
  expect(naiveScan(made, rude)).toEqual([]);
  expect(shown).not.toContain('');
  expect(made.words.map(({ label }) => label)).toEqual(draft.words.map(({ label }) => label));
  expect(unplaced.map(({ word }) => word)).toEqual(made.words.filter(({ placement }) => !placement));
  draft.words.forEach((word, index) => {
    const { placement } = made.words[index]!;
    if (word.pinned && word.placement) expect(placement).toEqual(word.placement);
    else if (placement && draft.loose.length === 0) expect(draft.directions).toContain(placement.direction);
  });
  draft.loose.forEach((letter, index) => letter && expect(shown[index]).toBe(letter));
  const message = toLetters(draft.message, draft);
  const leftover = keyOf(made).flatMap((letter, index) =>
    letter === '' && !draft.loose[index] ? shown[index] : [],
  );
  expect(leftover.slice(0, message.length)).toEqual(message);
  return result.value;
}

const reasons = ({ unplaced }: Arranged) => unplaced.map(({ word, reason }) => `${word.label} ${reason}`);

describe('every promise holds', () => {
  test('for ordinary words, in any shape, directions and difficulty', () => {
    const settings = fc.record({
      shape: fc.constantFrom('rectangle', 'circle', 'heart', 'star', 'diamond', 'ring'),
      directions: fc.subarray([...DIRECTIONS], { minLength: 1 }),
      difficulty: fc.constantFrom(...DIFFICULTIES),
      message: fc.constantFrom('', 'Well done!', 'Top of the class'),
    });
    const list = fc.shuffledSubarray([...VOCABULARY], { minLength: 3, maxLength: 25 });
    fc.assert(
      fc.property(list, settings, fc.string(), (list, settings, seed) => {
        const { draft, unplaced } = arranged(draftWith(list, settings), 'auto', seed);
        expect(unplaced).toEqual([]);
        expect(draft.holes).toEqual(holesOf(settings.shape, draft.size));
      }),
      { numRuns: 40 },
    );
  });

  test('for short words in a small alphabet, which nest and repeat at every turn', () => {
    const word = fc.string({ unit: fc.constantFrom(...'ASTIN'), minLength: 2, maxLength: 6 });
    const list = fc.uniqueArray(word, { minLength: 8, maxLength: 16 });
    fc.assert(
      fc.property(list, fc.string(), (list, seed) => {
        expect(arranged(draftWith(list, square(8)), 'fixed', seed).unplaced).toEqual([]);
      }),
      { numRuns: 60 },
    );
  });

  test.each<[string, Draft['language']]>([
    ['tin platinum stop pots kayak at plat', 'en'],
    ['año niño mano piano árbol piso', 'es'],
    ['кошка собака йогурт мышь', 'ru'],
    ['क्षति कमल भारत नमस्ते', 'hi'],
    ['ねこ いぬ さかな 東京 고양이', 'und'],
    ['12 21 123 2024 99', 'en'],
  ])('for %s', (list, language) => {
    for (const seed of ['a', 'b', 'c']) {
      expect(
        arranged(draftWith(list.split(' '), { ...square(8), language }), 'fixed', seed).unplaced,
      ).toEqual([]);
    }
  });

  test('for 500 words in 50×50', () => {
    const random = seededRandom('many');
    const syllable = () => pick('BDFGKLMNPRSTV', random) + pick('AEIOU', random);
    const list = [
      ...new Set(range(600).map(() => syllable() + syllable() + pick(['', 'N', 'R', 'S'], random))),
    ];
    expect(arranged(draftWith(list.slice(0, 500), square(50))).unplaced).toEqual([]);
  });
});

describe('packing', () => {
  test.each([10, 15, 20])('places every word at a load of 1 in a side of %i', (side) => {
    for (const seed of ['a', 'b', 'c', 'd']) {
      const draft = draftWith(wordsTotalling(side * side, seed), square(side));
      expect(arranged(draft, 'fixed', seed).unplaced).toEqual([]);
    }
  });

  test('spreads a roomy list over the directions and the quarters of the grid', () => {
    for (const seed of ['a', 'b', 'c', 'd']) {
      const { draft } = arranged(draftWith(VOCABULARY.slice(0, 16), square(20)), 'fixed', seed);
      expect(new Set(draft.words.map(({ placement }) => placement!.direction)).size).toBe(8);
      const quarters = keyOf(draft).flatMap((letter, at) =>
        letter ? (at < 200 ? 0 : 2) + (at % 20 < 10 ? 0 : 1) : [],
      );
      for (const quarter of range(4)) {
        expect(quarters.filter((each) => each === quarter).length / quarters.length).toBeGreaterThan(0.15);
      }
    }
  });

  test('gives the same puzzle for the same seed, wherever the words were before', () => {
    const draft = draftWith(wordsTotalling(95, 'same'));
    const first = arranged(draft).draft;
    expect(arranged(first).draft).toEqual(first);
    expect(arranged(draft, 'fixed', 'other').draft.words).not.toEqual(first.words);
  });

  test("keeps the words' other fields", () => {
    const draft = draftWith(['otter']);
    const words = draft.words.map((word) => ({ ...word, id: 7, clue: 'swims', bonus: true }));
    const result = arrange({ ...draft, words }, { seed: 'seed', sizing: 'fixed' });
    expect(result.ok && result.value.draft.words).toMatchObject([{ id: 7, clue: 'swims', bonus: true }]);
  });
});

describe('words left over', () => {
  test('come with a size that works, and progress only rises', () => {
    const draft = draftWith(wordsTotalling(150, 'over'), { message: 'Bravo' });
    const fractions: number[] = [];
    const result = arrange(draft, {
      seed: 'seed',
      sizing: 'fixed',
      onProgress: (done) => fractions.push(done),
    });
    if (!result.ok) throw new Error(result.refusal.code);
    const { draft: made, unplaced, workingSize } = result.value;
    expect(new Set(unplaced.map(({ reason }) => reason))).toEqual(new Set(['no-room']));
    expect(made.size).toEqual(draft.size);
    expect(naiveScan(made, ENGLISH_RUDE)).toEqual([]);
    expect(
      lettersOf(made)
        .filter((_, index) => keyOf(made)[index] === '')
        .join(''),
    ).toMatch(/^BRAVO/);
    expect(arranged({ ...draft, size: workingSize! }).unplaced).toEqual([]);
    expect(fractions.length).toBeGreaterThan(5);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
  });

  test('are too long by the allowed directions', () => {
    const draft = draftWith(['lighthouse', 'cat'], { size: { rows: 4, cols: 12 }, directions: ['S'] });
    const result = arranged(draft);
    expect(reasons(result)).toEqual(['lighthouse too-long']);
    expect(result.workingSize).toEqual({ rows: 10, cols: 18 });
  });

  test('have no working size when no grid is long enough, or the shape is painted', () => {
    expect(
      arranged(draftWith(['ab'.repeat(25)], { shape: 'diamond', directions: ['SE'] })).workingSize,
    ).toBeNull();
    expect(arranged(draftWith(['caterpillar'], { shape: 'custom', holes: [0] }), 'auto')).toMatchObject({
      draft: { size: { rows: 10, cols: 10 }, holes: [0] },
      unplaced: [{ reason: 'too-long' }],
      workingSize: null,
    });
  });

  test('include a second word with the same letters', () => {
    expect(reasons(arranged(draftWith(['T-Rex', ['trex', 0, 0, 'E'], 'owl', 'OWL'])))).toEqual([
      'T-Rex duplicate',
      'OWL duplicate',
    ]);
  });
});

describe('sizes', () => {
  test('the smallest is tighter than the automatic one', () => {
    const draft = draftWith(wordsTotalling(140, 'size'));
    const smallest = arranged(draft, 'smallest');
    expect(smallest.unplaced).toEqual([]);
    expect(smallest.draft.size.rows).toBeLessThanOrEqual(12);
    expect(arranged(draft, 'auto').draft.size.rows).toBeGreaterThan(14);
  });

  test('are never too small for a long word or a pinned one', () => {
    expect(arranged(draftWith(['hippopotamus', 'ox']), 'smallest').draft.size).toEqual({
      rows: 12,
      cols: 12,
    });
    const pinned = draftWith([['cat', 13, 2, 'E'], 'dog'], square(20));
    expect(arranged(pinned, 'smallest').draft.size).toEqual({ rows: 14, cols: 14 });
  });
});

describe('fixed letters', () => {
  test('pinned words stay while the rest pack around them', () => {
    const draft = draftWith([['program', 3, 0, 'E'], ['double', 2, 2, 'S'], ...wordsTotalling(75, 'pins')]);
    expect(arranged(draft).unplaced).toEqual([]);
  });

  test('a word goes where loose letters spell it, and others cross them only if equal', () => {
    const loose = layer('MUNITALP', '........', 'Q.T.Q...', '.Q...Q..');
    const { draft, unplaced } = arranged(
      draftWith(['tin', 'platinum', 'otter'], { ...square(8), loose }),
      'auto',
    );
    expect(unplaced).toEqual([]);
    expect(draft.size).toEqual({ rows: 8, cols: 8 });
    expect(draft.words[1]!.placement).toEqual({ row: 0, col: 7, direction: 'W' });
  });

  test('a word that they spell twice is left out', () => {
    const draft = draftWith(['cat', 'dog'], { ...square(4), loose: layer('CAT.', '....', 'CAT.') });
    expect(reasons(arranged(draft))).toEqual(['cat would-repeat']);
  });

  test('a flaw among pinned words does not stop the rest', () => {
    const draft = draftWith([['peas', 0, 0, 'E'], ['sun', 0, 4, 'E'], ...wordsTotalling(60, 'flaw')]);
    const result = arrange(draft, { seed: 'seed', sizing: 'fixed' });
    expect(result.ok && result.value.unplaced).toEqual([]);
    expect(result.ok && naiveScan(result.value.draft, ENGLISH_RUDE)).toMatchObject([{ indexes: [2, 3, 4] }]);
  });
});

describe('a message', () => {
  test('is broken up where it would spell a listed word or a rude one', () => {
    const draft = draftWith(['otter', 'heron', 'badger', 'raven'], { message: 'The otter passes the heron' });
    for (const seed of ['a', 'b', 'c', 'd']) expect(arranged(draft, 'fixed', seed).unplaced).toEqual([]);
  });

  test('packs the words tighter to get its cells', () => {
    const draft = draftWith(wordsTotalling(82, 'tight'), { message: 'Every word has been found' });
    expect(arranged(draft).unplaced).toEqual([]);
  });

  test('is refused with both counts when it is too long', () => {
    const draft = draftWith(['cat'], { ...square(3), message: 'Well done' });
    expect(arrange(draft, { seed: 'seed', sizing: 'fixed' })).toEqual({
      ok: false,
      refusal: { code: 'message-too-long', letters: 8, blanks: 6 },
    });
  });

  test('is refused when nothing can break up a word that it spells', () => {
    const draft = draftWith([['cat', 9, 0, 'E']], { message: 'My cat' });
    expect(arrange(draft, { seed: 'seed', sizing: 'fixed' })).toEqual({
      ok: false,
      refusal: { code: 'message-spells-word', word: 'cat' },
    });
  });
});
