import { expect, it } from 'vitest';
import { findMisspelt, joinedLanguage } from './joining';

it.each([
  ['es', 'en', ['cat'], 'es'],
  ['de', 'es', ['año'], 'de'],
  ['en', 'es', ['sol', 'año'], 'es'],
  ['fr', 'es', ['año'], 'es'],
  ['en', 'es', ['árbol'], 'en'],
  ['en', 'und', ['cat'], 'en'],
  ['nl', 'und', ['coördinatie'], 'nl'],
  ['en', 'ru', ['чай'], 'ru'],
] as const)('a puzzle in %s, joined by a list in %s of %j, is in %s', (current, ofList, labels, joined) => {
  expect(joinedLanguage(current, ofList, labels)).toBe(joined);
});

it('finds a word that English misspells, and no other', () => {
  expect(findMisspelt(['cat', 'año'], 'en')).toEqual({ label: 'año', language: 'es' });
  expect(findMisspelt(['año', 'Käse'], 'en')).toEqual({ label: 'año', language: 'und' });
  expect(findMisspelt(['chat', 'año'], 'fr')).toEqual({ label: 'año', language: 'es' });
  expect(findMisspelt(['café'], 'en')).toBeNull();
  expect(findMisspelt(['año'], 'es')).toBeNull();
});
