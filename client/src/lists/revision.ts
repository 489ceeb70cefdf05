import { entryOf, type Entry } from '@gridhall/shared/wordsearch/word';
import { dequal } from 'dequal/lite';
import { idOf, type ListedEntry } from './table-edits';

/** Only what differs from the list in use, so that saving can't put back what a friend has just changed. */
export interface Revision {
  /** One that takes a word's place has that word's id. */
  readonly entries: (Entry & { id?: string })[];
  readonly removed: string[];
}

/** `edited` has the ids of the table's rows. */
export function revisionOf(inUse: readonly ListedEntry[], edited: readonly ListedEntry[]): Revision {
  const old = new Map(inUse.map((entry) => [idOf(entry), entry]));
  const entries = edited.flatMap((entry) => {
    const was = old.get(entry.id ?? '');
    old.delete(entry.id ?? '');
    if (was && dequal(entryOf(was), entryOf(entry))) return [];
    return { ...entryOf(entry), ...(was?.id && { id: was.id }) };
  });
  return { entries, removed: [...old.values()].flatMap(({ id }) => id ?? []) };
}
