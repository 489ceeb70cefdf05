import { itemAt } from '../../core/lists';
import { remembered } from '../../core/remember';
import { toLetters } from '../../letters/letters';
import { indexesOf } from '../../wordsearch/draft';
import type { Course, Find } from '../word-games/finding';
import type { CrosswordState, Sheet, Solver } from './types';

const cellsIn = remembered(({ words, size }: Course['puzzle']) => words.map((word) => indexesOf(size, word)));

/** By word, its cells from the first letter. Every keystroke asks, so they are worked out once. */
export function wordCells({ puzzle }: Course): readonly (readonly number[])[] {
  return cellsIn(puzzle);
}

export function sheetOf({ settings, sharedSheet }: CrosswordState, solver: Solver): Sheet {
  return settings.mode === 'together' ? sharedSheet : solver.sheet;
}

/** By cell index, the letters of some found words. */
export function solvedBy(course: Course, finds: readonly Pick<Find, 'word'>[]): Record<number, string> {
  const cells = finds.flatMap(({ word }) => itemAt(wordCells(course), word));
  return Object.fromEntries(cells.map((cell) => [cell, course.puzzle.cells[cell] ?? '']));
}

/** An accent that the puzzle doesn't show is no mistake. */
export function isRight({ puzzle }: Course, cell: number, letter: string): boolean {
  return letter === puzzle.cells[cell] || toLetters(letter, puzzle).join('') === puzzle.cells[cell];
}
