import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../core/lists';
import { seededRandom } from '../core/seeded';
import { DIFFICULTIES, type Draft } from './draft';
import { drawFiller, mendFiller, mendLoose } from './filler';
import { freeIndexes, lettersOf } from './shown-letters';
import { draftWith, ENGLISH_RUDE, layer, square, type Listed } from './testing/drafts';
import { naiveScan } from './testing/naive-scan';

const filled = (draft: Draft, seed = 'fill'): Draft => ({
  ...draft,
  filler: drawFiller(draft, seededRandom(seed)),
});
const mended = (draft: Draft): Draft => ({ ...draft, filler: mendFiller(draft, seededRandom('mend')) });
const visible = (draft: Draft) => freeIndexes(draft).map((index) => draft.filler[index]!);
const changes = (before: readonly string[], after: readonly string[]) =>
  range(before.length).filter((index) => before[index] !== after[index]);
/** One word on every other row. */
const inRows = (...labels: string[]) => labels.map((label, index): Listed => [label, 2 * index, 0, 'E']);

describe('drawFiller', () => {
  test('fills every cell and breaks no promise', () => {
    fc.assert(
      fc.property(fc.string(), fc.constantFrom(...DIFFICULTIES), (seed, difficulty) => {
        const draft = filled(draftWith(inRows('at', 'sit', 'class', 'so', 'title'), { difficulty }), seed);
        expect(draft.filler.filter((letter) => /^[A-Z]$/.test(letter))).toHaveLength(100);
        expect(naiveScan(draft, ENGLISH_RUDE)).toEqual([]);
      }),
    );
  });

  test('plants false starts on hard', () => {
    const falseStarts = (difficulty: Draft['difficulty']) =>
      naiveScan(filled(draftWith(inRows('penguin'), { ...square(15), difficulty })), ['pengui']).length;
    expect(falseStarts('medium')).toBe(0);
    expect(falseStarts('hard')).toBeGreaterThan(0);
  });

  test("looks like the words' letters above easy", () => {
    const words = inRows('banana', 'cabana', 'bandana', 'canal');
    const count = (difficulty: Draft['difficulty']) =>
      filled(draftWith(words, { difficulty })).filler.filter((letter) => 'ABN'.includes(letter)).length;
    expect(count('medium')).toBeGreaterThan(2 * count('easy'));
  });

  test.each([
    ['кошка', /^\p{sc=Cyrillic}/u],
    ['γάτα', /^\p{sc=Greek}/u],
    ['ねこ', /^\p{sc=Hiragana}/u],
    ['고양이', /^\p{sc=Hangul}/u],
    ['熊猫', /^\p{sc=Han}/u],
    ['կատու', /^\p{sc=Armenian}/u],
    ['2048', /^\d/],
  ])('takes its script from %s in an English draft', (label, script) => {
    const { filler } = filled(draftWith(inRows(label)));
    expect(filler.filter((letter) => !script.test(letter))).toEqual([]);
    expect(new Set(filler).size).toBeGreaterThan(8);
  });

  test('turns to letters where every digit would repeat a number', () => {
    const pairs = range(100).map((number) => String(number).padStart(2, '0'));
    const list = pairs.map((pair, at): Listed => [pair, 2 * Math.floor(at / 10), 3 * (at % 10), 'E']);
    const draft = filled(draftWith(list, square(30)));
    expect(naiveScan(draft, ENGLISH_RUDE)).toEqual([]);
  });
});

describe('mendFiller', () => {
  const pets = filled(draftWith(inRows('cat', 'dog')));

  test('leaves sound filler as it is', () => {
    expect(mended(pets).filler).toEqual(pets.filler);
  });

  test('changes one cell to mend a repeat', () => {
    const filler = pets.filler.toSpliced(70, 30, ...'ZZZZZZZZZZ', ...'ZCATZZZZZZ', ...'ZZZZZZZZZZ');
    const draft = mended({ ...pets, filler });
    expect(changes(filler, draft.filler)).toEqual([expect.toBeOneOf([81, 82, 83])]);
    expect(naiveScan(draft, ENGLISH_RUDE)).toEqual([]);
  });

  test('draws only what is missing or foreign', () => {
    const filler = pets.filler.with(55, '').with(66, 'Ж');
    const after = mended({ ...pets, filler: filler.slice(0, 99) }).filler;
    expect(changes(filler, after).filter((index) => index < 99)).toEqual([55, 66]);
    expect(after.join('')).toMatch(/^[A-Z]{100}$/);
  });

  test.each([
    ['año', 'es', 'Ñ'],
    ['R2D2', 'en', '2'],
    ['क्षति', 'hi', 'क्ष'],
  ] as const)('shows the unusual letter of %s, and then rests', (label, language, letter) => {
    const { filler } = filled(draftWith([], { language }));
    const plain = filler.map((each) => (each === letter ? 'B' : each));
    const draft = mended(draftWith(inRows(label), { language, filler: plain }));
    expect(visible(draft)).toContain(letter);
    expect(mended(draft).filler).toEqual(draft.filler);
  });
});

describe('mendLoose', () => {
  test('changes the one letter that two flaws share', () => {
    const loose = layer('CATZZ', 'ZZZZZ', 'ZCZZZ', 'CATZZ', 'ZTZZZ');
    const draft = draftWith([['cat', 0, 0, 'E']], { ...square(5), loose });
    const after = mendLoose(draft, seededRandom('loose'));
    expect(changes(loose, after)).toEqual([16]);
    expect(naiveScan({ ...draft, loose: after }, ENGLISH_RUDE)).toEqual([]);
  });

  test("never changes a word's own cells", () => {
    const draft = draftWith([['peas', 0, 0, 'E']], { ...square(5), loose: layer('PEASS') });
    const loose = mendLoose(draft, seededRandom('loose'));
    expect(changes(draft.loose, loose)).toEqual([4]);
    expect(lettersOf({ ...draft, loose }).slice(0, 4)).toEqual([...'PEAS']);
  });
});
