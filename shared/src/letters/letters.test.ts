import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { graphemes, searchable, shownLetter, toLetters } from './letters';
import { normalized, tidyText } from './text';

describe('toLetters', () => {
  it.each([
    ['ice cream', 'en', 'I C E C R E A M'],
    ['T-Rex', 'en', 'T R E X'],
    ['árbol', 'es', 'A R B O L'],
    ['año', 'es', 'A Ñ O'],
    ['an\u0303o', 'es', 'A Ñ O'],
    ['año', 'und', 'A Ñ O'],
    ['pingüino', 'es', 'P I N G U I N O'],
    ['Straße', 'de', 'S T R A S S E'],
    ['Brücke', 'de', 'B R Ü C K E'],
    ['cafe\u0301', 'fr', 'C A F E'],
    ['cœur', 'fr', 'C O E U R'],
    ['ışık', 'tr', 'I Ş I K'],
    ['iki', 'tr', 'İ K İ'],
    ['чайник', 'ru', 'Ч А Й Н И К'],
    ['ήλιος', 'el', 'Η Λ Ι Ο Σ'],
    ['क्षति', 'hi', 'क्ष ति'],
    ['がっこう', 'und', 'が っ こ う'],
    ['a\u200bb 🙂', 'en', 'A B'],
  ] as const)('spells %s in %s', (label, language, letters) => {
    expect(toLetters(label, { language, keepAccents: false })).toEqual(letters.split(' '));
  });

  it('keeps accents when asked, in one cell however they were encoded', () => {
    expect(toLetters('cafe\u0301', { language: 'fr', keepAccents: true })).toEqual(['C', 'A', 'F', 'É']);
  });
});

it('parts a long text into the graphemes that it has when segmented whole', () => {
  const unit = fc.constantFrom(...'aक्ष\u0301\u200d👩🏽🇪🇸각\r\n', '\u0323'.repeat(300));
  fc.assert(
    fc.property(fc.string({ unit, minLength: 100, maxLength: 400 }), (text) => {
      const whole = Array.from(new Intl.Segmenter().segment(normalized(text)), ({ segment }) => segment);
      expect(graphemes(text)).toEqual(whole);
    }),
    { numRuns: 40 },
  );
});

it('shows lower case by the language', () => {
  expect(['I', 'İ'].map((letter) => shownLetter(letter, { language: 'tr', lowerCase: true }))).toEqual([
    'ı',
    'i',
  ]);
});

it('tidies text into one safe line', () => {
  expect(tidyText('  a\n\tb\0\ud800 \u202ec<i> ')).toBe('a b c<i>');
});

it('a search minds neither case nor accents, whatever the text starts with', () => {
  expect(['Álvaro', '1. Lección', '¿Que\u0301?'].map(searchable)).toEqual(['alvaro', '1. leccion', '¿que?']);
});
