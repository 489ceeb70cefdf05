import { expect, it } from 'vitest';
import { inferLanguage } from './infer';

it.each([
  ['es', 'año árbol', ''],
  ['zh', '长颈鹿 东北虎', ''],
  ['und', '学校 先生', ''],
  ['es', 'perro gato', 'Palabra Pista'],
  ['de', 'Straße Käse', 'Word Clue'],
  ['de', 'Käse Brücke', 'Word Clue'],
  ['fr', 'café élève forêt', ''],
  ['pt', 'pão maçã', ''],
  ['pl', 'żółw łąka', ''],
  ['tr', 'ışık İzmir', ''],
  ['tr', 'kedi elma', 'Kelime Anlam'],
  ['und', 'big thin kind rich idle vivid tidy mild', 'Kelime Anlam'],
  ['ru', 'кошка чайник', ''],
  ['uk', 'їжак кіт', ''],
  ['el', 'θάλασσα', ''],
  ['he', 'שלום', ''],
  ['hi', 'किताब', ''],
  ['en', 'river delta', 'Word Clue where it meets the sea'],
  ['und', 'cat dog', ''],
  ['und', 'café', ''],
  ['und', 'äpple björn', 'Word Clue'],
  ['und', 'jalapeño über façade', ''],
  ['und', 'ねこ いぬ', ''],
  ['und', '', ''],
])('infers %s from %j with hints %j', (language, labels, hints) => {
  expect(inferLanguage(labels.split(' '), [hints])).toBe(language);
});
