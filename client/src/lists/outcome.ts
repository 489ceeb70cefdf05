import { itemAt } from '@gridhall/shared/core/lists';
import { candidatesOf, isGarbled, type Candidate } from '@gridhall/shared/formats/list/candidates';
import { foldedLetters, mergeDuplicates } from '@gridhall/shared/formats/list/entries';
import { searchable, type Lettering } from '@gridhall/shared/letters/letters';
import { ownSpellingOf } from '@gridhall/shared/wordsearch/draft';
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

export interface ListOutcome {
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
  /** Whether the table on show is the list in use again, so that a changed accent is a correction. */
  readonly isCorrection: boolean;
}

export function cellKey(row: EditableRow, column: number): string {
  return `${column}:${row.id}`;
}

export function holdsMostOf(entries: readonly ListedEntry[], shown: readonly Candidate[]): boolean {
  const labels = new Set(shown.map(({ entry }) => entry.label.toLowerCase()));
  return entries.filter(({ label }) => labels.has(label.toLowerCase())).length > entries.length / 2;
}

function rowOf({ row }: Candidate): EditableRow {
  return row as EditableRow;
}

export function outcomeOf(
  offered: readonly Candidate[],
  lettering: Lettering,
  { inUse, replaces, isCorrection }: Joining,
): ListOutcome {
  const { shown, earlier: whole } = speltAlike(
    offered,
    inUse ? candidatesOf(inUse).candidates : [],
    isCorrection,
  );
  const earlier = whole.map((one) => (replaces ? { ...one, entry: { ...one.entry, clue: '' } } : one));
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
    const remark = remarkOn(candidate, lettering);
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

/** Gives a word in use and its namesake on show one spelling, so that they merge. Letters that a person settled stay. */
function speltAlike(
  offered: readonly Candidate[],
  inUse: readonly Candidate[],
  isCorrection: boolean,
): Record<'shown' | 'earlier', Candidate[]> {
  const shown = [...offered];
  const earlier = [...inUse];
  const unmatched = new Set(earlier.keys());
  const taken = new Set<number>();
  const exact = ({ entry }: Candidate): string => entry.label.toLowerCase();
  for (const nameOf of isCorrection ? [exact, (one: Candidate) => searchable(one.entry.label)] : [exact]) {
    const positions = new Map(offered.map((one, position) => [nameOf(one), position] as const).reverse());
    for (const index of unmatched) {
      const old = itemAt(inUse, index);
      const position = positions.get(nameOf(old));
      if (position === undefined || taken.has(position)) continue;
      const fresh = itemAt(offered, position);
      const isSettled = fresh.row.spellings?.[fresh.column] !== undefined || exact(fresh) !== exact(old);
      const entry = { ...fresh.entry, ...(!isSettled && ownSpellingOf(old.entry)) };
      shown[position] = { ...fresh, entry };
      earlier[index] = { ...old, entry: { ...entry, clue: old.entry.clue ?? '' } };
      unmatched.delete(index);
      taken.add(position);
    }
  }
  return { shown, earlier };
}

function remarkOn(candidate: Candidate, lettering: Lettering): CellOutcome['remark'] {
  if (isGarbled(candidate)) return 'garbled';
  const word = makeWord(candidate.entry, lettering);
  if (word.ok) return candidate.isClueShortened ? 'clue-shortened' : null;
  return isOneCharacterWord(candidate.entry) ? 'one-character' : word.refusal;
}
