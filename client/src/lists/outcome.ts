import { candidatesOf, isGarbled, type Candidate } from '@gridhall/shared/formats/list/candidates';
import { foldedLetters, mergeDuplicates } from '@gridhall/shared/formats/list/entries';
import type { Lettering } from '@gridhall/shared/letters/letters';
import {
  entryOf,
  isOneCharacterWord,
  lettersFor,
  makeWord,
  type WordRefusal,
} from '@gridhall/shared/wordsearch/word';
import type { EditableRow, EditableTable, ListedEntry } from './table-edits';

/** What becomes of one cell that holds a word. */
export interface CellOutcome {
  readonly letters: string;
  readonly remark: WordRefusal | 'duplicate' | 'garbled' | 'one-character' | 'clue-shortened' | null;
}

export interface Outcome {
  /** The list as it would be. Each has the id of the row in use that it continues, if there is one. */
  readonly entries: readonly ListedEntry[];
  /** How many come from the table on show, and can go in a grid. */
  readonly usable: number;
  /** How many of the words in use that table has too. */
  readonly known: number;
  readonly folded: readonly string[];
  /** By `cellKey`. */
  readonly cells: ReadonlyMap<string, CellOutcome>;
}

export interface Joining {
  /** The words in use, when the table on show is another. */
  readonly inUse: EditableTable | null;
  readonly replaces: boolean;
  /** A list outlives any one game, and keeps words that are too short for a grid. A puzzle can't. */
  readonly keepsShortWords: boolean;
}

export function cellKey(row: EditableRow, column: number): string {
  return `${column}:${row.id}`;
}

function rowOf({ row }: Candidate): EditableRow {
  return row as EditableRow;
}

export function outcomeOf(
  shown: readonly Candidate[],
  lettering: Lettering,
  { inUse, replaces, keepsShortWords }: Joining,
): Outcome {
  const earlier = (inUse ? candidatesOf(inUse).candidates : []).map((one) =>
    replaces ? { ...one, entry: { ...one.entry, clue: '' } } : one,
  );
  const earlierRows = earlier.map(rowOf);
  // The table on show comes first, so that its spelling and its clue win.
  const { kept, merged } = mergeDuplicates([...shown, ...earlier], lettering, Infinity);
  const continued = new Map(
    merged.filter((one) => earlierRows.includes(rowOf(one))).map((one) => [one.into, rowOf(one)]),
  );
  const cells = new Map<string, CellOutcome>();
  const note = (candidate: Candidate, remark: CellOutcome['remark']): void =>
    void cells.set(cellKey(rowOf(candidate), candidate.column), {
      letters: lettersFor(candidate.entry, lettering).join(''),
      remark,
    });
  for (const candidate of merged) note(candidate, 'duplicate');

  let usable = 0;
  const listed = kept.flatMap((candidate, position) => {
    const isEarlier = earlierRows.includes(rowOf(candidate));
    const remark = remarkOn(candidate, lettering, keepsShortWords);
    const isUsable = remark === null || remark === 'clue-shortened';
    note(candidate, remark);
    if (isUsable && !isEarlier) usable++;
    if ((isEarlier && replaces) || !(isUsable || remark === 'one-character')) return [];
    const row = continued.get(position) ?? rowOf(candidate);
    const order =
      replaces || !earlierRows.includes(row) ? earlier.length + position : earlierRows.indexOf(row);
    return { order, entry: { ...entryOf(candidate.entry), id: row.id } };
  });
  const entries = listed.sort((one, other) => one.order - other.order).map(({ entry }) => entry);
  return { entries, usable, known: continued.size, folded: foldedLetters(entries, lettering), cells };
}

function remarkOn(
  candidate: Candidate,
  lettering: Lettering,
  keepsShortWords: boolean,
): CellOutcome['remark'] {
  if (isGarbled(candidate)) return 'garbled';
  const word = makeWord(candidate.entry, lettering);
  if (word.ok) return candidate.isClueShortened ? 'clue-shortened' : null;
  return keepsShortWords && isOneCharacterWord(candidate.entry) ? 'one-character' : word.refusal;
}
