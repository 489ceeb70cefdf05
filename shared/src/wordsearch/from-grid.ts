import { itemAt } from '../core/lists';
import { seededRandom } from '../core/seeded';
import { accept, refuse, type Result } from '../core/result';
import { indexOf, isSameCell, type Cell, type Size } from '../grid/cell';
import { advance, cellsAlong, DIRECTIONS, lastCell } from '../grid/direction';
import type { Language } from '../letters/language';
import { graphemes, toLetters, type Lettering } from '../letters/letters';
import { tidyText } from '../letters/text';
import { emptyDraft, toTitle, type Draft, type Word } from './draft';
import { drawFiller } from './filler';
import { MAX_SIDE, MAX_WORDS, MIN_SIDE, MIN_WORD_LETTERS } from './limits';
import { solveGrid, type LetterGrid, type Match, type SolveRefusal } from './solve';
import { makeWord, spellingOf, type Entry, type WordRefusal } from './word';

export type GridDraftRefusal =
  | { readonly code: 'size-out-of-range'; readonly min: number; readonly max: number }
  | SolveRefusal
  | WordRefusal;

export function sizeFault({ rows, cols }: Size): GridDraftRefusal | null {
  const isInRange = Math.min(rows, cols) >= MIN_SIDE && Math.max(rows, cols) <= MAX_SIDE;
  return isInRange ? null : { code: 'size-out-of-range', min: MIN_SIDE, max: MAX_SIDE };
}

/** A draft of someone else's puzzle: its grid as loose letters, and each word placed where it is found. */
export function draftFromGrid(
  grid: LetterGrid,
  { entries, title, language }: { entries: readonly Entry[]; title: string; language: Language },
): Result<Draft, GridDraftRefusal> {
  const { size } = grid;
  const fault = sizeFault(size);
  if (fault) return refuse(fault);
  if (entries.length > MAX_WORDS)
    return refuse({ code: 'too-many-words', count: entries.length, max: MAX_WORDS });
  const cells = grid.cells.map((letter) => {
    if (letter === null) return null;
    const upper = tidyText(letter.toLocaleUpperCase(language));
    // A cell holds one letter, so ß can't become SS.
    return graphemes(upper).length === 1 ? upper : tidyText(letter);
  });
  const shown = cells.flatMap((letter) => letter || []);
  const keepAccents = shown.some((letter) => {
    const folded = toLetters(letter, { language, keepAccents: false }).join('');
    return folded !== '' && folded !== letter;
  });
  const words = locateWords(entries, { size, cells }, { language, keepAccents });
  if (!words.ok) return words;

  const holes = cells.flatMap((letter, index) => (letter === null ? [index] : []));
  const draft: Draft = {
    ...emptyDraft(language),
    title: toTitle(title),
    keepAccents,
    lowerCase: isLowerCase(grid.cells.join('')),
    size,
    shape: holes.length > 0 ? 'custom' : 'rectangle',
    holes,
    directions: DIRECTIONS,
    loose: cells.map((letter) => letter ?? ''),
    words: words.value,
  };
  return accept({ ...draft, filler: drawFiller(draft, seededRandom(shown.join(''))) });
}

function isLowerCase(text: string): boolean {
  return /\p{Ll}/u.test(text) && !/\p{Lu}/u.test(text);
}

function locateWords(
  entries: readonly Entry[],
  grid: LetterGrid,
  lettering: Lettering,
): Result<Word[], GridDraftRefusal> {
  const listed = new Map<string, Word>();
  for (const entry of entries) {
    const made = makeWord(entry, lettering);
    if (!made.ok) return made;
    if (!listed.has(spellingOf(made.value))) listed.set(spellingOf(made.value), made.value);
  }
  const words = [...listed.values()];
  const solved = solveGrid(
    grid,
    words.map((word) => word.gridText ?? word.label),
    lettering,
  );
  if (!solved.ok) return solved;

  const firstMatches = solved.value.words.flatMap(({ matches }) => matches.slice(0, 1));
  const taken = new Set(listed.keys());
  return accept(
    words.map((word, position) => {
      const { matches } = itemAt(solved.value.words, position);
      // TIN is in PLATINUM, but if it also stands alone, that is its place.
      const match =
        matches.find((own) => !firstMatches.some((other) => liesWithin(own, other))) ?? matches[0];
      if (!match || match.length < MIN_WORD_LETTERS) return word;
      // The grid's own letters, since many programs take accents off the grid but not off the list.
      const letters = cellsAlong(match, match.length).map(
        (cell) => grid.cells[indexOf(grid.size, cell)] ?? '',
      );
      const spelling = spellingOf({ letters });
      if (spelling !== spellingOf(word) && taken.has(spelling)) return word;
      taken.add(spelling);
      return { ...word, letters, placement: { row: match.row, col: match.col, direction: match.direction } };
    }),
  );
}

function liesWithin(match: Match, longer: Match): boolean {
  if (longer.length <= match.length) return false;
  const isOnLonger = (cell: Cell): boolean => {
    const steps = Math.max(Math.abs(cell.row - longer.row), Math.abs(cell.col - longer.col));
    return steps < longer.length && isSameCell(cell, advance(longer, longer.direction, steps));
  };
  return isOnLonger(match) && isOnLonger(lastCell(match, match.length));
}
