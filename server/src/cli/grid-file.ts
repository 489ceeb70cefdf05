import { refuse } from '@gridhall/shared/core/result';
import type { FileChoices } from '@gridhall/shared/formats/file';
import { readGrid } from '@gridhall/shared/formats/grid/read-grid';
import type { GridChoices } from '@gridhall/shared/formats/grid/reading';
import { isIpuz } from '@gridhall/shared/formats/ipuz/detect';
import type { ListReading } from '@gridhall/shared/formats/list/reading';
import { shownLetter } from '@gridhall/shared/letters/letters';
import { lettersOf } from '@gridhall/shared/wordsearch/shown-letters';
import type { LetterGrid } from '@gridhall/shared/wordsearch/solve';
import { inputName, openInput } from './input';
import { describeGrid } from './input-notices';
import { GRID_WORDING, IPUZ_WORDING } from './input-refusals';
import { note } from './notices';
import { counted } from './phrases';
import { orComplain } from './usage-error';

interface GridFile {
  readonly grid: LetterGrid;
  /** Null when the file holds only a grid. */
  readonly words: Pick<ListReading, 'entries' | 'language'> | null;
}

/** Reads a grid, written out or in an ipuz file, and notes how it was understood. */
export async function openGrid(path: string, choices: GridChoices & FileChoices): Promise<GridFile> {
  const { text, source, hints } = await openInput(path, choices);
  if (isIpuz(text)) return openIpuz(text, inputName(path));
  const grid = orComplain(readGrid(text, choices), GRID_WORDING, inputName(path));
  note(...describeGrid(source, grid), ...hints);
  return { grid, words: grid.words };
}

async function openIpuz(text: string, name: string): Promise<GridFile> {
  // Loaded late: it brings the lists of rude words.
  const { readIpuz } = await import('@gridhall/shared/formats/ipuz/read');
  const draft = orComplain(readIpuz(text), IPUZ_WORDING, name);
  if (draft.isCrossword) orComplain(refuse({ code: 'is-a-crossword' }), IPUZ_WORDING, name);
  const { size, words, language } = draft;
  note(
    `Read an ipuz puzzle of ${size.rows}x${size.cols} with ${counted(words.length, 'word')} from ${name}.`,
  );
  return {
    grid: { size, cells: lettersOf(draft).map((letter) => letter && shownLetter(letter, draft)) },
    words: words.length > 0 ? { entries: [...words], language } : null,
  };
}
