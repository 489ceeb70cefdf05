import { itemAt } from '../core/lists';
import { accept, refuse, type Result } from '../core/result';
import type { Cell, Size } from '../grid/cell';
import { DIRECTIONS, lastCell, type Direction } from '../grid/direction';
import type { Language } from '../letters/language';
import { toLetters } from '../letters/letters';
import { scanGrid, type Match, type SymbolGrid } from './scan';
import type { Entry } from './word';

export type { Match } from './scan';

export const MAX_SOLVER_WORDS = 200_000;
/** A large grid of one letter holds billions of matches. A dictionary in a random one holds a few million. */
const MAX_MATCHES = 5_000_000;

export interface LetterGrid {
  readonly size: Size;
  /** By cell index, in either case. No word crosses a blank ('') or a hole (null). */
  readonly cells: readonly (string | null)[];
}

export interface SolveOptions {
  /** All eight by default. */
  readonly directions?: readonly Direction[];
  /** Decides what ignoring case means: Turkish has two kinds of I. */
  readonly language?: Language;
}

export interface SolvedWord {
  readonly label: string;
  /** In reading order of their first letters. Empty when the word was not found. */
  readonly matches: readonly Match[];
  /** Whether it was found only with the accents taken off both it and the grid. */
  readonly accentsIgnored: boolean;
}

export interface Solution {
  /** In the order given. */
  readonly words: readonly SolvedWord[];
  /** Indexes of the filled cells that no match uses, in reading order. They may spell a message. */
  readonly leftover: readonly number[];
}

export type SolveRefusal =
  | { readonly code: 'too-many-words'; readonly count: number; readonly max: number }
  | { readonly code: 'too-many-matches'; readonly max: number };

type Speller = (text: string) => readonly string[];

/** Every occurrence of every word. Time grows with cells plus letters plus matches. */
export function solveGrid(
  grid: LetterGrid,
  labels: readonly string[],
  { directions = DIRECTIONS, language = 'und' }: SolveOptions = {},
): Result<Solution, SolveRefusal> {
  if (labels.length > MAX_SOLVER_WORDS) {
    return refuse({ code: 'too-many-words', count: labels.length, max: MAX_SOLVER_WORDS });
  }
  const spell: Speller = (text) => toLetters(text, { language, keepAccents: true });
  // English keeps no accented letter, so its lettering takes off every accent.
  const fold = remembered((letter) => toLetters(letter, { language: 'en', keepAccents: false }));
  const hasAccent = (letter: string): boolean => fold(letter)[0] !== letter;
  const covered = new Uint8Array(grid.cells.length);

  const spellings = labels.map(spell);
  const exact = findAll(grid, spell, spellings, directions, MAX_MATCHES, covered);
  if (!exact) return refuse({ code: 'too-many-matches', max: MAX_MATCHES });

  // A second pass can find more only where there is an accent to take off.
  const gridHasAccents = [...new Set(grid.cells)].some((cell) => spell(cell ?? '').some(hasAccent));
  const retries = spellings.map((letters, index) =>
    exact[index]?.length === 0 && (gridHasAccents || letters.some(hasAccent)) ? letters.flatMap(fold) : [],
  );
  const budget = exact.reduce((left, matches) => left - matches.length, MAX_MATCHES);
  const folded = findAll(grid, (cell) => spell(cell).flatMap(fold), retries, directions, budget, covered);
  if (!folded) return refuse({ code: 'too-many-matches', max: MAX_MATCHES });

  const leftover: number[] = [];
  grid.cells.forEach((cell, index) => {
    if (cell && !covered[index]) leftover.push(index);
  });
  const words = labels.map((label, index) => {
    const retried = folded[index] ?? [];
    const accentsIgnored = retried.length > 0;
    return { label, matches: accentsIgnored ? retried : (exact[index] ?? []), accentsIgnored };
  });
  return accept({ words, leftover });
}

/** The same for a list, whose entries may be spelt otherwise than they are labelled. */
export function solveList(
  grid: LetterGrid,
  entries: readonly Entry[],
  options?: SolveOptions,
): Result<Solution, SolveRefusal> {
  // Another maker's sheet may hide a whole label, brackets and all: "colo(u)r".
  const annotated = entries.filter(({ gridText }) => gridText).map(({ label }) => label);
  const isWhole = annotated.length > 0 ? finderIn(grid)(annotated) : [];
  const whole = new Set(annotated.filter((_, index) => isWhole[index]));
  const solved = solveGrid(
    grid,
    entries.map(({ label, gridText = label }) => (whole.has(label) ? label : gridText)),
    options,
  );
  if (!solved.ok) return solved;
  const words = solved.value.words.map((word, index) => ({ ...word, label: itemAt(entries, index).label }));
  return accept({ ...solved.value, words });
}

/** Tells which of some texts can be read in a grid. */
export function finderIn(grid: LetterGrid): (texts: readonly string[]) => boolean[] {
  return (texts) => {
    const solved = solveGrid(grid, texts.slice(0, MAX_SOLVER_WORDS));
    return texts.map((_, index) => !solved.ok || (solved.value.words[index]?.matches[0]?.length ?? 0) > 1);
  };
}

function remembered(spell: Speller): Speller {
  const known = new Map<string, readonly string[]>();
  return (text) => {
    const letters = known.get(text) ?? spell(text);
    known.set(text, letters);
    return letters;
  };
}

/** The matches of each word, or null if there are more than `maxMatches` in all. */
function findAll(
  grid: LetterGrid,
  spellCell: Speller,
  words: readonly (readonly string[])[],
  directions: readonly Direction[],
  maxMatches: number,
  covered: Uint8Array,
): (readonly Match[])[] | null {
  if (words.every((letters) => letters.length === 0)) return words.map(() => []);
  const { symbolGrid, symbolOf } = numberLetters(grid, spellCell);
  const patterns = new Map<string, { id: number; symbols: number[]; words: number }>();
  const ids = words.map((letters) => {
    const symbols = letters.map((letter) => symbolOf.get(letter) ?? -1);
    if (symbols.length === 0 || symbols.includes(-1)) return -1;
    const key = letters.join(' ');
    const pattern = patterns.get(key) ?? { id: patterns.size, symbols, words: 0 };
    patterns.set(key, pattern);
    pattern.words++;
    return pattern.id;
  });
  const found = scanGrid(symbolGrid, [...patterns.values()], directions, maxMatches, covered);
  return found && ids.map((id) => found[id] ?? []);
}

function numberLetters(
  { size, cells }: LetterGrid,
  spellCell: Speller,
): { symbolGrid: SymbolGrid; symbolOf: ReadonlyMap<string, number> } {
  const distinct = [...new Set(cells)];
  const spelled = distinct.map((cell) => spellCell(cell ?? ''));
  const symbolOf = new Map([...new Set(spelled.flat())].map((letter, symbol) => [letter, symbol]));
  const spellingOf = new Map(distinct.map((cell, index) => [cell, index]));
  return {
    symbolOf,
    symbolGrid: {
      size,
      symbolCount: symbolOf.size,
      cells: new Int32Array(cells.map((cell) => spellingOf.get(cell) ?? 0)),
      spellings: spelled.map((letters) => letters.map((letter) => symbolOf.get(letter) ?? 0)),
    },
  };
}

/** A match's two ends in grid order, as people are shown them beside the way that it reads. */
export function spanOf(match: Match): readonly [Cell, Cell] {
  const start = { row: match.row, col: match.col };
  const end = lastCell(match, match.length);
  return (end.row - start.row || end.col - start.col) < 0 ? [end, start] : [start, end];
}
