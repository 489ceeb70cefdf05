import { expect, it } from 'vitest';
import { faultsIn } from './catalogues.js';

const english = { hello: 'Hello', words: { count: '{words, plural, one {# word} other {# words}}' } };
const faults = (translated: any) => faultsIn(english, translated, 'pl');

it('accepts a language with other plural forms, or a gender', () => {
  const count = '{words, plural, one {# słowo} few {# słowa} other {# słów}}';
  expect(faults({ hello: '{gender, select, other {Cześć}}', words: { count } })).toEqual([]);
});

it('names each key that is missing or unknown', () => {
  expect(faults({ words: english.words, bye: 'Pa' })).toEqual([
    'pl.hello is missing',
    'pl.bye is not in the English',
  ]);
});

it('names a wrong placeholder, and a message that can’t be read', () => {
  expect(faults({ hello: 'Cześć {ile, plural}', words: { count: '{ile} słów' } })).toEqual([
    expect.stringMatching(/^pl.hello is not an ICU message/),
    'pl.words.count must have the placeholders {words}, and has {ile}',
  ]);
});
