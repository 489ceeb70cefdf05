import type { Messages } from '../../generated/sheet';
import { DIRECTIONS, turned, type Direction } from '../../grid/direction';
import { readsLeftwards } from '../../wordsearch/presets';
import type { Puzzle } from '../../wordsearch/puzzle';
import type { SheetOptions } from './options';

/** What a sheet says for itself. */
export type SheetWording = Messages['sheet'];

/** The options with the wording of their language, which the caller loads so that a browser gets only that one. */
export interface WordedOptions extends SheetOptions {
  readonly wording: SheetWording;
}

/** The arrows of the ways that a puzzle's words run, turning from "across" towards "down". */
export function arrowsOf(puzzle: Puzzle): string[] {
  const isLeftwards = readsLeftwards(puzzle);
  return DIRECTIONS.map((_, turns) => (isLeftwards ? turned('W', -turns) : turned('E', turns)))
    .filter((direction) => puzzle.words.some((word) => word.placement.direction === direction))
    .map((direction) => ARROWS[direction]);
}

export const ARROWS: Readonly<Record<Direction, string>> = {
  N: '↑',
  NE: '↗',
  E: '→',
  SE: '↘',
  S: '↓',
  SW: '↙',
  W: '←',
  NW: '↖',
};
