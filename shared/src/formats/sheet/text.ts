import { rowsOf } from '../../grid/cell';
import { withoutAnnotations } from '../../letters/annotations';
import { shownLetter } from '../../letters/letters';
import { toLetters, withoutAccents, type Lettering } from '../../letters/letters';
import type { Word } from '../../wordsearch/draft';
import type { Puzzle } from '../../wordsearch/puzzle';
import { writeCrosswordText } from './crossword-text';

const OUTSIDE_SHAPE = '.';

/** The title, the grid and the words, with a blank line between. Bonus words stay hidden. */
export function writeText(puzzle: Puzzle): string {
  if (puzzle.isCrossword) return writeCrosswordText(puzzle, false);
  const rows = rowsOf(puzzle.size, puzzle.cells).map((row) =>
    row.map((letter) => (letter === null ? OUTSIDE_SHAPE : shownLetter(letter, puzzle))).join(' '),
  );
  const words = puzzle.words.filter((word) => !word.bonus).map((word) => wordLine(word, puzzle));
  const sections = [puzzle.title, rows.join('\n'), words.join('\n')];
  return `${sections.filter((section) => section !== '').join('\n\n')}\n`;
}

/** A word and its clue. Letters that can't be worked out from the label go before it, so that the line reads back. */
export function wordLine(
  { label, letters, clue }: Pick<Word, 'label' | 'letters' | 'clue'>,
  { language }: Lettering,
): string {
  const bare = (text: string): string =>
    withoutAccents(toLetters(text, { language, keepAccents: false }).join(''));
  const isPlain = [label, withoutAnnotations(label)].some((text) => bare(text) === bare(letters.join('')));
  return [isPlain ? label : `${letters.join('')} (${label})`, clue].filter(Boolean).join('\t');
}
