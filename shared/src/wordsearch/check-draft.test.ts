import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { draftWith, sampleDraft, wordAt } from '../formats/testing/drafts';
import { checkDraft, type DraftRefusal } from './check-draft';
import type { Draft } from './draft';
import { draftSchema } from './schemas';

const sound = sampleDraft();

describe('draftSchema', () => {
  test('passes a sound draft unchanged', () => {
    expect(v.parse(draftSchema, sound)).toEqual(sound);
  });

  test.each<[string, object]>([
    ['size.rows', { size: { rows: 51, cols: 10 } }],
    ['size.cols', { size: { rows: 10, cols: 2 } }],
    ['title', { title: 'x'.repeat(101) }],
    ['language', { language: 'tlh' }],
    ['directions', { directions: [] }],
    ['holes.0', { holes: [1.5] }],
    ['words', { words: Array(501).fill(wordAt('cat', null)) }],
    ['words.0.letters', { words: [wordAt('7', null)] }],
    ['words.0.placement.row', { words: [wordAt('cat', [-1, 0, 'E'])] }],
    ['words.0.author', { words: [{ ...wordAt('cat', null), author: 'Ana' }] }],
  ])('refuses a bad %s', (path, changes) => {
    expect(v.safeParse(draftSchema, { ...sound, ...changes }).issues?.map(v.getDotPath)).toEqual([path]);
  });
});

describe('checkDraft', () => {
  test('accepts crossing words, and letters of several code points', () => {
    const words = [wordAt('cat', [0, 0, 'E']), wordAt('tap', [0, 2, 'S']), wordAt('किताब', [5, 0, 'E'])];
    const draft = draftWith({ words });
    expect(checkDraft(draft)).toEqual({ ok: true, value: draft });
  });

  const misplaced = { code: 'misplaced-word', label: 'cat' } as const;
  const misspelled = { code: 'misspelled-word', label: 'cat' } as const;
  test.each<[string, Partial<Draft>, DraftRefusal]>([
    ['a hole off the grid', { holes: [100] }, { code: 'bad-layer', layer: 'holes' }],
    ['a hole named twice', { holes: [4, 4] }, { code: 'bad-layer', layer: 'holes' }],
    ['too few loose letters', { loose: ['A'] }, { code: 'bad-layer', layer: 'loose' }],
    ['two letters in a cell', { loose: Array(100).fill('AB') }, { code: 'bad-layer', layer: 'loose' }],
    ['no filler', { filler: [] }, { code: 'bad-layer', layer: 'filler' }],
    [
      'a control in a cell',
      { filler: sound.filler.with(3, '\u001b') },
      { code: 'bad-layer', layer: 'filler' },
    ],
    ['a direction named twice', { directions: ['E', 'E'] }, { code: 'repeated-direction' }],
    ['a title of two lines', { title: 'a\nb' }, { code: 'untidy-text', text: 'a b' }],
    [
      'an untidy clue',
      { words: [wordAt('cat', null, { clue: 'a\u202eb' })] },
      { code: 'untidy-text', text: 'ab' },
    ],
    ["another word's letters", { words: [wordAt('cat', null, { letters: [...'DOG'] })] }, misspelled],
    ['letters run together', { words: [wordAt('cat', null, { letters: ['CA', 'T'] })] }, misspelled],
    [
      'a word twice',
      { words: [wordAt('cat', null), wordAt('Cat', null)] },
      { code: 'duplicate-word', label: 'Cat' },
    ],
    ['a word off the grid', { words: [wordAt('cat', [0, 8, 'E'])] }, misplaced],
    ['a word over a hole', { holes: [1], words: [wordAt('cat', [0, 0, 'E'])] }, misplaced],
    ['a clash', { words: [wordAt('dog', [0, 0, 'S']), wordAt('cat', [0, 0, 'E'])] }, misplaced],
  ])('refuses %s', (_, changes, refusal) => {
    expect(checkDraft({ ...sound, ...changes })).toEqual({ ok: false, refusal });
  });
});
