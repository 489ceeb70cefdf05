import { OWN_NAMES } from '@gridhall/shared/core/languages';
import { readFileSync } from 'node:fs';
import { range } from '@gridhall/shared/core/lists';
import { LANGUAGE_CODES } from '@gridhall/shared/letters/language';
import { nameIn } from '@gridhall/shared/room/names';
import { ANIMALS, TRAITS } from '@gridhall/shared/room/profile';
import { THEMES } from '@gridhall/shared/themes/themes';
import { parse, type Token } from '@messageformat/parser';
import { expect, type Page } from '@playwright/test';

const CATALOGUE = new URL('../../shared/messages/es.json', import.meta.url);
const SPOKEN_ATTRIBUTES = [
  'alt',
  'aria-description',
  'aria-label',
  'aria-roledescription',
  'aria-valuetext',
  'label',
  'placeholder',
  'title',
];
/** The same in any language. */
const PROPER_NAMES = `Gridhall MacRoman Big ${Object.values(OWN_NAMES).join(' ')}`;
/** Never Spanish, so that a sentence copied into the Spanish catalogue can't vouch for itself. */
const PLAIN_ENGLISH = /^(the|and|you|your|is|are|of|to|with|this|that|for|not|it|in|on|words?|round|start)$/;

/** Leaves out addresses, the program Word, and capitals: those are codes, routes and the letters of a grid. */
function wordsIn(text: string) {
  const words = text.replace(/\S*(\/\/|:\d{4})\S*| Word\b/g, '').match(/\p{L}{2,}/gu) ?? [];
  return words.filter((word) => word !== word.toUpperCase()).map((word) => word.toLowerCase());
}

/** Without the names of placeholders and cases, which are English. */
function textsIn(tokens: Token[]): string[] {
  return tokens.flatMap((token) => {
    if ('cases' in token) return token.cases.flatMap((one) => textsIn(one.tokens));
    return token.type === 'content' ? [token.value] : [];
  });
}

function sentencesIn(messages: object | string): string[] {
  return typeof messages === 'string'
    ? textsIn(parse(messages))
    : Object.values(messages).flatMap(sentencesIn);
}

function knownSpanish() {
  const sentences = sentencesIn(JSON.parse(readFileSync(CATALOGUE, 'utf8')));
  const names = ANIMALS.flatMap((animal) => TRAITS.map((trait) => nameIn({ name: '', animal, trait }, 'es')));
  const themes = THEMES.es.flatMap(({ title, entries }) => [title, ...entries.flatMap(Object.values)]);
  const months = range(12).map((month) => new Date(2030, month).toLocaleString('es', { month: 'long' }));
  const weekdays = range(7).map((day) => new Date(2030, 0, day).toLocaleString('es', { weekday: 'long' }));
  const languages = LANGUAGE_CODES.map((code) => new Intl.DisplayNames('es', { type: 'language' }).of(code));
  return wordsIn(
    [PROPER_NAMES, ...sentences, ...names, ...themes, ...months, ...weekdays, ...languages].join(' '),
  );
}

const known = new Set(knownSpanish());

/** Every word that the page shows or speaks which is neither in its Spanish texts nor among what the test typed. */
export async function foreignWords(page: Page, typed = '') {
  const texts = await page.evaluate((attributes) => {
    const elements = [...document.querySelectorAll('title, body *:not(script, noscript, style)')];
    return elements.flatMap((element) => [
      ...attributes.map((name) => element.getAttribute(name) ?? ''),
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
    ]);
  }, SPOKEN_ATTRIBUTES);
  const own = wordsIn(typed);
  return [...new Set(texts.flatMap(wordsIn))].filter(
    (word) => PLAIN_ENGLISH.test(word) || !(known.has(word) || own.includes(word)),
  );
}

export async function expectSpanish(page: Page, screen: string, typed = '') {
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  expect.soft(await foreignWords(page, typed), screen).toEqual([]);
}
