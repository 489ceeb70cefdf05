import { jumbleOf, lengthsOf } from '../../crosswords/clues';
import { cropped } from '../../crosswords/puzzle';
import { indexOf, rowsOf } from '../../grid/cell';
import { shownLetter } from '../../letters/letters';
import type { Puzzle } from '../../wordsearch/puzzle';
import { ARROWS } from './wording';

/** The title, the numbered grid and the clues. Arrows stand for across and down, so that it suits any language. */
export function writeCrosswordText(whole: Puzzle, showKey: boolean): string {
  const puzzle = cropped(whole);
  const { size, cells, words } = puzzle;
  const numbers = new Map(words.map(({ placement, number }) => [indexOf(size, placement), `${number}`]));
  const width = showKey ? 1 : `${numbers.size}`.length;
  const shown = cells.map((letter, index) => {
    if (!letter) return '.'.padEnd(width);
    return showKey ? shownLetter(letter, puzzle) : (numbers.get(index) ?? '').padEnd(width, '_');
  });
  const lines = words.map((word) => {
    const text = showKey ? word.label : `${word.clue || jumbleOf(word.letters)} (${lengthsOf(word)})`;
    return `${word.number} ${ARROWS[word.placement.direction]} ${text}`;
  });
  const rows = rowsOf(size, shown).map((row) => row.join(' ').trimEnd());
  return `${[puzzle.title, rows.join('\n'), lines.join('\n')].filter(Boolean).join('\n\n')}\n`;
}
