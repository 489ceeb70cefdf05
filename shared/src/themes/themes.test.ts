import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { toLetters } from '../letters/letters';
import { THEME_LANGUAGES, THEMES_FOR } from './ids';
import type { Theme } from './theme';
import { THEMES } from './themes';

it('has 20 themes for everyone, and 20 for grown-ups', () => {
  expect(Object.values(THEMES_FOR).map((ids) => new Set(ids).size)).toEqual([20, 20]);
});

it('keeps the first words of the first themes, on which seeds depend', () => {
  const firstOf = (themes: readonly Theme[]) =>
    themes.slice(0, 12).map((theme) => ({ ...theme, entries: theme.entries.slice(0, 16) }));
  const first = JSON.stringify({ en: firstOf(THEMES.en), es: firstOf(THEMES.es) });
  expect(createHash('sha256').update(first).digest('hex').slice(0, 16)).toBe('9cdc364875d6b9ec');
});

describe.each(THEME_LANGUAGES)('starter lists in %s', (language) => {
  const lettersOf = (text: string) => toLetters(text, { language, keepAccents: false });

  it('has its themes', () => {
    expect(THEMES[language]).toHaveLength(['en', 'es'].includes(language) ? 40 : 2);
  });

  describe.each(THEMES[language])('$id', ({ entries }) => {
    const words = entries.map(({ label }) => lettersOf(label).join(''));

    it('has 30 words or more, of 3 to 10 letters, or from 2 in Chinese', () => {
      expect(words.length).toBeGreaterThanOrEqual(30);
      expect(words.filter((word) => word.length < (language === 'zh' ? 2 : 3) || word.length > 10)).toEqual(
        [],
      );
    });

    it('has no word inside another, forwards or backwards', () => {
      const isNested = (word: string, index: number) =>
        words.some(
          (other, at) =>
            at !== index && (other.includes(word) || other.includes([...word].reverse().join(''))),
        );
      expect(words.filter(isNested)).toEqual([]);
    });

    it('has clues that do not give their words away', () => {
      const telling = entries.filter(
        ({ clue }, index) => !clue || lettersOf(clue).join('').includes(words[index]!),
      );
      expect(telling).toEqual([]);
    });
  });
});
