import { escapeText } from 'entities/escape';
import { jumbleOf, lengthsOf } from '../../crosswords/clues';
import { numbersOf } from '../../crosswords/numbers';
import { isDown } from '../../crosswords/puzzle';
import { rowsOf } from '../../grid/cell';
import { bareDraft, isPlaced, type Draft } from '../../wordsearch/draft';
import { toPuzzle } from '../../wordsearch/puzzle';
import { lettersOf } from '../../wordsearch/shown-letters';
import { spellingOf } from '../../wordsearch/word';
import { CROSSWORD_KIND, OWN_FIELD, OWN_FORMAT, WORD_SEARCH_KIND } from './schema';

/** The puzzle as any ipuz program reads it, and beside it the whole draft. */
export function writeIpuz(draft: Draft): string {
  const { title, isCrossword } = draft;
  // The usual mark of an empty cell is 0, which a word such as "Apollo 10" needs as a letter.
  const empty = isCrossword && !lettersOf(draft).includes('0') ? 0 : '';
  const file = {
    version: 'http://ipuz.org/v2',
    kind: [`${isCrossword ? CROSSWORD_KIND : WORD_SEARCH_KIND}#1`],
    origin: 'Gridhall',
    // In ipuz a title is HTML.
    ...(title === '' ? {} : { title: escapeText(title) }),
    empty,
    dimensions: { width: draft.size.cols, height: draft.size.rows },
    ...(isCrossword ? crosswordFields(draft, empty) : wordSearchFields(draft)),
    [OWN_FIELD]: { format: OWN_FORMAT, draft: bareDraft(draft) },
  };
  const lines = Object.entries(file).map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** The solution is spelled as the grid has it, so that other programs can find each word. */
function wordSearchFields(draft: Draft): object {
  return {
    puzzle: rowsOf(draft.size, lettersOf(draft)),
    solution: draft.words.filter(isPlaced).map(spellingOf),
  };
}

function crosswordFields(draft: Draft, empty: 0 | ''): object {
  const { size, cells, words } = toPuzzle(draft);
  const numbers = numbersOf(draft);
  const cluesOf = (down: boolean): object[] =>
    words
      .filter((word) => isDown(word) === down)
      .map((word) => ({
        number: word.number,
        clue: escapeText(word.clue || jumbleOf(word.letters)),
        enumeration: lengthsOf(word),
      }));
  return {
    puzzle: rowsOf(
      size,
      cells.map((letter, index) => (letter ? (numbers.get(index) ?? empty) : '#')),
    ),
    solution: rowsOf(
      size,
      cells.map((letter) => letter ?? '#'),
    ),
    clues: { Across: cluesOf(false), Down: cluesOf(true) },
  };
}
