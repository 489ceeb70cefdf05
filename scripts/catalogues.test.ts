import { expect, it } from 'vitest';
import { completed, faultsIn, isolated, readCatalogues } from './catalogues.js';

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

it('names a plural form that the language doesn’t have', () => {
  expect(faultsIn(english, english, 'zh')).toEqual([
    expect.stringMatching(/^zh.words.count .* one is not valid/),
  ]);
});

it('lets English stand in for what is missing, and for nothing else', () => {
  expect(completed(english, { hello: 'Cześć', words: {} })).toEqual({ ...english, hello: 'Cześć' });
});

it('sets placeholders apart in a right-to-left sentence, but not in code', () => {
  expect(isolated({ one: '{name}: `{cell}`, {all, select, other {x}}' })).toEqual({
    one: '\u2068{name}\u2069: `{cell}`, {all, select, other {x}}',
  });
});

const catalogues = readCatalogues();

it.each(Object.keys(catalogues))('%s has every message, with the right placeholders', (language) => {
  expect(faultsIn(catalogues.en, catalogues[language], language)).toEqual([]);
});
