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
  '他妈的',
  '操你妈妈',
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

it.each(['妈妈的妈妈', '他妈妈', '他奶奶', '新娘的花', '成人', '靠背', '十三点'])(
  'lets %s by in Chinese',
  (text) => {
    expect(seemsRude(text, 'zh')).toBe(false);
  },
);

it('holds nothing in the starter lists', () => {
  const texts = (['en', 'es'] as const).flatMap((language) =>
    THEMES[language]
      .flatMap(({ entries }) => entries.flatMap(({ label, clue = '' }) => [label, clue]))
      .filter((text) => seemsRude(text, language)),
  );
  expect(texts).toEqual([]);
});
