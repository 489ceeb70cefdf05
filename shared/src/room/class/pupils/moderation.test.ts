import { expect, it } from 'vitest';
import { THEMES } from '../../../themes/themes';
import { seemsRude } from './moderation';

it.each([
  'shit',
  'Sh1t',
  'FUCKER',
  'bullshit',
  'f u c k',
  'mierda',
  'el culo',
  'cabrón',
  'ano',
  'сука',
  '你是傻逼吧',
])('holds %s', (text) => {
  expect(seemsRude(text, 'en')).toBe(true);
});

// prettier-ignore
it.each([
  'martillo', 'año', 'cockpit', 'peacock', 'assassin', 'class', 'Scunthorpe', 'analysis', 'computadora', 'cumpleaños',
  'título', 'Ana', 'Al', 'Dickens', 'Assad', 'José María', '李明', 'Zoë', '',
])('lets %s by', (text) => {
  expect([seemsRude(text, 'en'), seemsRude(text, 'es')]).toEqual([false, false]);
});

it('holds nothing in the starter lists', () => {
  const texts = (['en', 'es'] as const).flatMap((language) =>
    THEMES[language]
      .flatMap(({ entries }) => entries.flatMap(({ label, clue = '' }) => [label, clue]))
      .filter((text) => seemsRude(text, language)),
  );
  expect(texts).toEqual([]);
});
