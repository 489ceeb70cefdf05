import { readFile } from 'node:fs/promises';
import type { Refusal, Result } from '@gridhall/shared/core/result';
import { readBoard } from '@gridhall/shared/formats/board';
import { readGrid } from '@gridhall/shared/formats/grid/read-grid';
import { readIpuz } from '@gridhall/shared/formats/ipuz/read';
import { rowsOf } from '@gridhall/shared/grid/cell';
import { readLesson } from '@gridhall/shared/room/class/lessons/lesson-file';
import { lettersOf } from '@gridhall/shared/wordsearch/shown-letters';
import { expect, it } from 'vitest';
import { fileToText } from './file-to-text';

// If one of these fails, mend the reader: people have saved files like them.

function valueOf<Value>(result: Result<Value, Refusal>): Value {
  if (!result.ok) throw new Error(JSON.stringify(result.refusal));
  return result.value;
}

async function frozen(name: string): Promise<string> {
  return valueOf(await fileToText(await readFile(new URL(`fixtures/frozen/${name}`, import.meta.url)))).text;
}

it.each(['puzzle-1.ipuz', 'imported-1.ipuz'])(
  '%s opens with all that was saved, and its grid',
  async (name) => {
    const text = await frozen(name);
    const file = JSON.parse(text);
    const draft = valueOf(readIpuz(text));
    expect(draft).toMatchObject(file['org.gridhall:draft'].draft);
    expect(rowsOf(draft.size, lettersOf(draft))).toEqual(file.puzzle);
  },
);

it('crossword-1.ipuz opens with all that was saved', async () => {
  const text = await frozen('crossword-1.ipuz');
  const draft = valueOf(readIpuz(text));
  expect(draft).toMatchObject({ ...JSON.parse(text)['org.gridhall:draft'].draft, isCrossword: true });
  expect(draft.words.map(({ label }) => label)).toEqual(['año', 'árbol', 'baño']);
});

it('term-1.lesson.json opens with its typed games, its tasks and its material', async () => {
  const text = await frozen('term-1.lesson.json');
  const lesson = valueOf(readLesson(text));
  expect(lesson).toMatchObject(JSON.parse(text).lesson);
  expect(lesson.rounds.map(({ activity }) => activity).join()).toBe('crossword,wordrun,code,code,race,hunt');
});

it('puzzle.txt opens with its title, shape, letters, words and clues', async () => {
  const { title, size, cells, holes, words, skipped } = valueOf(readGrid(await frozen('puzzle.txt')));
  const shown = cells.map((letter, index) => (holes.includes(index) ? '.' : letter));
  expect(rowsOf(size, shown).map((row) => row.join(''))).toEqual([
    '.muyb.ieno.',
    'alaei.añous',
    'ñoañinlbshl',
    'wbisuouzsqj',
    'dralopososo',
    '.aosopnolb.',
    '..ooarurr..',
    '...rwñla...',
    '.....o.....',
  ]);
  expect({ title, skipped }).toEqual({ title: 'Ciencias <3> & más', skipped: [] });
  expect(words?.entries).toEqual([
    { label: 'año', clue: 'Doce meses' },
    { label: 'árbol', clue: 'Da sombra, y "fruta"' },
    { label: 'oso polar', clue: '<b>Blanco</b> & fiero' },
    { label: 'luna' },
  ]);
});

it('board.txt opens with every tile and start', async () => {
  expect(valueOf(readBoard(await frozen('board.txt')))).toEqual({
    size: { rows: 3, cols: 4 },
    tiles: 'item wall empty item empty wall empty trap empty empty empty item'.split(' '),
    starts: [6, 8],
  });
});

it('arrays-1.lesson.json opens with its words and every kind of round', async () => {
  const text = await frozen('arrays-1.lesson.json');
  const lesson = valueOf(readLesson(text));
  expect(lesson).toMatchObject(JSON.parse(text).lesson);
  expect(lesson.rounds.map(({ activity }) => activity).join()).toBe('race,race,design,race,hunt,build');
});
