import { areaOf, indexOf, type Size } from '../grid/cell';
import { cellsAlong, type Direction, type Placement } from '../grid/direction';
import type { Language } from '../letters/language';
import type { Lettering } from '../letters/letters';
import { tidyText } from '../letters/text';
import { MAX_TITLE_LENGTH } from './limits';

/** How a word's letters differ from its label's. With neither field, they are the whole label's. */
export interface OwnSpelling {
  /** What is spelt in the grid: "harvest", for the label "harvest (n.)". */
  readonly gridText?: string;
  /** This word keeps its accents whatever the puzzle does, as "papá" must beside "papa". */
  readonly keepAccents?: true;
}

export interface Word extends OwnSpelling {
  /** As typed: "ice cream". */
  readonly label: string;
  /** One for each cell: I, C, E, C, R, E, A, M. */
  readonly letters: readonly string[];
  /** Empty when there is none. */
  readonly clue: string;
  /** Hidden in the grid, but left off the list. */
  readonly bonus: boolean;
  /** Arranging leaves a pinned word where it is. */
  readonly pinned: boolean;
  readonly placement: Placement | null;
}

export type Placed<AnyWord extends Word = Word> = AnyWord & { readonly placement: Placement };

export const SHAPES = ['rectangle', 'circle', 'heart', 'star', 'diamond', 'ring', 'custom'] as const;
export type Shape = (typeof SHAPES)[number];

/** Easy filler is plain, medium looks like the words' own letters, and hard plants near-misses. */
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The cells that words may use. */
export interface Outline {
  readonly size: Size;
  /** Indexes of the cells outside the shape, ascending. */
  readonly holes: readonly number[];
}

export interface Settings extends Lettering, Outline {
  readonly title: string;
  /** A crossword shows only its words' letters: no filler, message or loose letters. */
  readonly isCrossword?: boolean;
  readonly shape: Shape;
  readonly lowerCase: boolean;
  /** The directions that arranging may use. */
  readonly directions: readonly Direction[];
  readonly difficulty: Difficulty;
  /** Spelled by the first blanks in reading order. Empty when there is none. */
  readonly message: string;
  /** The letters of an imported grid, by cell index, with '' for none. Empty when nothing was imported. */
  readonly loose: readonly string[];
}

/**
 * A word search or a crossword being edited. A cell shows the first of these that it has: a placed word's letter,
 * a loose letter, a letter of the message, its filler.
 */
export interface Draft<AnyWord extends Word = Word> extends Settings {
  readonly words: readonly AnyWord[];
  /** A letter for every cell, even a covered one, so that moving a word changes nothing else. */
  readonly filler: readonly string[];
}

/** An empty 10×10 draft. Its filler is still to be drawn. */
export function emptyDraft(language: Language): Draft<never> {
  return {
    title: '',
    language,
    keepAccents: false,
    lowerCase: false,
    size: { rows: 10, cols: 10 },
    shape: 'rectangle',
    holes: [],
    directions: ['NE', 'E', 'SE', 'S'],
    difficulty: 'medium',
    message: '',
    loose: [],
    words: [],
    filler: [],
  };
}

/** A title from a file, cut to the limit. The cut may leave a space, or half a character, to tidy again. */
export function toTitle(text: string): string {
  return tidyText(tidyText(text).slice(0, MAX_TITLE_LENGTH));
}

export function isPlaced<AnyWord extends Word>(word: AnyWord): word is Placed<AnyWord> {
  return word.placement !== null;
}

export function indexesOf(size: Size, word: Pick<Placed, 'letters' | 'placement'>): number[] {
  return cellsAlong(word.placement, word.letters.length).map((cell) => indexOf(size, cell));
}

/** By cell index: a letter, '' for a blank, or null outside the shape. */
export type Letters = readonly (string | null)[];

/** The placed words' letters, and nothing else. */
export function keyOf(draft: Outline & { readonly words: readonly Word[] }): Letters {
  const key: (string | null)[] = Array<string>(areaOf(draft.size)).fill('');
  for (const hole of draft.holes) key[hole] = null;
  for (const word of draft.words.filter(isPlaced)) {
    indexesOf(draft.size, word).forEach((index, step) => (key[index] = word.letters[step] ?? ''));
  }
  return key;
}

/** Only the fields of a draft, without what a room adds to it and to its words. */
export function bareDraft(draft: Draft): Draft {
  return {
    title: draft.title,
    ...(draft.isCrossword && { isCrossword: true }),
    language: draft.language,
    keepAccents: draft.keepAccents,
    lowerCase: draft.lowerCase,
    size: { rows: draft.size.rows, cols: draft.size.cols },
    shape: draft.shape,
    holes: draft.holes,
    directions: draft.directions,
    difficulty: draft.difficulty,
    message: draft.message,
    loose: draft.loose,
    words: draft.words.map(ownWordFields),
    filler: draft.filler,
  };
}

export function ownSpellingOf({ gridText, keepAccents }: OwnSpelling): OwnSpelling {
  return { ...(gridText && { gridText }), ...(keepAccents && { keepAccents }) };
}

function ownWordFields(word: Word): Word {
  const { label, letters, clue, bonus, pinned, placement } = word;
  const place = placement && { row: placement.row, col: placement.col, direction: placement.direction };
  return { label, ...ownSpellingOf(word), letters, clue, bonus, pinned, placement: place };
}
