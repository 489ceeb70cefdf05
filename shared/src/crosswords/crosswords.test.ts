import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RoomDriver } from '../room/testing/room-driver';
import { rowsOf } from '../grid/cell';
import { checkDraft } from '../wordsearch/check-draft';
import { keyOf, type Draft } from '../wordsearch/draft';
import { findFlaws } from '../wordsearch/flaws';
import { toPuzzle } from '../wordsearch/puzzle';
import { draftWith, square, type Listed } from '../wordsearch/testing/drafts';
import { VOCABULARY } from '../wordsearch/testing/vocabulary';
import { arrangeCrossword } from './arrange';
import { jumbleOf, lengthsOf } from './clues';
import { scanCrossword } from './testing/naive-scan';

function arranged(
  list: readonly Listed[],
  seed = 'seed',
  settings: Partial<Draft> = {},
  sizing: 'auto' | 'fixed' = 'auto',
) {
  return arrangeCrossword(draftWith(list, { ...settings, isCrossword: true }), { seed, sizing });
}

const scan = (draft: Draft, isLeftwards = false) =>
  scanCrossword(rowsOf(draft.size, keyOf(draft)), isLeftwards);
const placedIn = ({ words }: Draft) =>
  words.flatMap(({ placement, letters }) => (placement ? letters.join('') : [])).sort();

describe('arranging', () => {
  // Words of three letters alone cross each other everywhere, and lie inside one another.
  const words = fc.oneof(
    fc.uniqueArray(fc.constantFrom(...VOCABULARY), { minLength: 1, maxLength: 9 }),
    fc.uniqueArray(fc.stringMatching(/^[abc]{2,5}$/), { minLength: 1, maxLength: 9 }),
  );

  it('makes every run exactly one listed word, joins them all, and names the rest', () => {
    fc.assert(
      fc.property(words, fc.string(), fc.option(fc.integer({ min: 5, max: 12 })), (list, seed, side) => {
        const { draft, unplaced } = arranged(list, seed, square(side ?? 10), side ? 'fixed' : 'auto');
        const read = scan(draft);
        expect(read.words).toEqual(placedIn(draft));
        expect(read.isJoined).toBe(true);
        expect(read.words.length + unplaced.length).toBe(list.length);
        expect([checkDraft(draft).ok, findFlaws(draft)]).toEqual([true, []]);
        if (side) expect(draft.size).toEqual(square(side).size);
      }),
      { seed: 18, numRuns: 80 },
    );
  });

  it('joins twenty words tightly, and the same way from the same seed', () => {
    const list = VOCABULARY.filter(({ length }) => length >= 4 && length <= 10).slice(0, 20);
    const { draft } = arranged(list);
    expect(scan(draft)).toMatchObject({
      words: list.map((word) => word.toUpperCase()).sort(),
      isJoined: true,
    });
    expect(scan(draft).fill).toBeGreaterThan(0.42);
    expect(arranged(list).draft).toEqual(draft);
  });

  it('leaves pins where they are, and joins them', () => {
    const { draft } = arranged([['stone', 0, 0, 'E'], ['trees', 4, 0, 'E'], 'start', 'eyes']);
    expect(draft.words.slice(0, 2).map(({ placement }) => placement?.row)).toEqual([0, 4]);
    expect(scan(draft)).toMatchObject({ words: ['EYES', 'START', 'STONE', 'TREES'], isJoined: true });
  });

  it('names a word that shares no letter, and offers a size where there is no room', () => {
    expect(arranged(['stone', 'trees', 'jump']).unplaced).toMatchObject([
      { word: { label: 'jump' }, reason: 'not-joined' },
    ]);
    const tight = arranged(
      ['stone', 'trees', 'start', 'eyes', 'roses', 'nests', 'otter'],
      'seed',
      square(5),
      'fixed',
    );
    expect(tight.unplaced[0]?.reason).toBe('no-room');
    expect(tight.workingSize).not.toBeNull();
  });

  it('writes Arabic leftwards, and numbers it from the right', () => {
    const { draft } = arranged(['مدرسة', 'كتاب', 'معلم', 'حقيبة', 'مكتبة', 'طالب'], 'seed', {
      language: 'ar',
    });
    expect(scan(draft, true).words).toEqual(placedIn(draft));
    expect(placedIn(draft)).toHaveLength(6);
    const inOrder = toPuzzle(draft).words.toSorted((one, other) => one.number! - other.number!);
    const places = inOrder.map(({ placement }) => placement.row * 100 - placement.col);
    expect(places).toEqual(places.toSorted((one, other) => one - other));
  });
});

it('jumbles a word that has no clue, and counts the parts of a phrase', () => {
  expect([jumbleOf([...'PEAR']), jumbleOf([...'ALMOST'])]).toEqual(['A E P R', 'T S O M L A']);
  expect(lengthsOf({ label: 'ice cream', letters: [...'ICECREAM'] })).toBe('3,5');
  expect(lengthsOf({ label: 'el perro (m.)', letters: [...'PERRO'] })).toBe('5');
});

describe('in the builder', () => {
  function builder(setup = {}) {
    const driver = new RoomDriver('build', setup);
    const add = (label: string, row?: number, col = 0, direction = 'E') =>
      driver.play(0, {
        type: 'add',
        id: label,
        label,
        placement: row === undefined ? null : { row, col, direction },
        onMisfit: 'refuse',
      });
    return { driver, add, table: () => driver.view().table.view };
  }

  it('takes only words that go across or down, and touch others only by crossing', () => {
    const { add } = builder({ isCrossword: true });
    expect(add('stone', 0)).toBeNull();
    expect(add('trees', 2, 0, 'SE')).toEqual({ code: 'not-across-or-down' });
    for (const [row, col] of [
      [1, 2],
      [0, 5],
    ] as const)
      expect(add('eyes', row, col)).toEqual({ code: 'side-by-side', label: 'stone' });
    expect(add('ton', 0, 1)).toEqual({ code: 'side-by-side', label: 'stone' });
    expect(add('trees', 0, 1, 'S')).toBeNull();
  });

  it('names a word that is apart, and letters that run together once their word is gone', () => {
    const { driver, add, table } = builder({ isCrossword: true });
    add('cat', 0);
    add('toe', 0, 2, 'S');
    add('owl', 1, 2);
    add('bird', 6);
    expect(table().flaws).toMatchObject([{ kind: 'apart', label: 'bird' }]);
    driver.play(0, { type: 'remove', ids: ['toe', 'bird'] });
    expect(table().flaws).toContainEqual({ kind: 'stray', indexes: [2, 12] });
  });

  it('switches over the same list, keeps the pins that can stay, and undoes the switch', () => {
    const { driver, add, table } = builder();
    add('stone', 0);
    add('trees', 2, 0, 'SE');
    add('eyes');
    const before = table().draft;
    driver.play(1, { type: 'configure', settings: { isCrossword: true } });
    expect(table().draft.words).toMatchObject([
      { pinned: true },
      { placement: null, setback: { code: 'not-across-or-down' } },
      {},
    ]);
    driver.play(1, { type: 'arrange' });
    driver.wait(0);
    expect(scan(table().draft)).toMatchObject({ words: ['EYES', 'STONE', 'TREES'], isJoined: true });
    for (const type of ['undo', 'undo']) driver.play(1, { type });
    expect(table().draft).toMatchObject({ isCrossword: false, words: before.words, size: before.size });
  });
});
