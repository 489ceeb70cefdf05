import type { OwnSpelling } from '../../wordsearch/draft';

export const COLUMN_ROLES = ['word', 'clue', 'ignored'] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];
export type RowRole = 'word' | 'title' | 'header' | 'heading' | 'note';

export interface TableRow {
  /** Where it was in the text, counted from 1. */
  readonly line: number;
  readonly role: RowRole;
  readonly cells: readonly string[];
  /** By column, for a word whose letters a person has settled. Otherwise they are worked out from the cell. */
  readonly spellings?: Readonly<Record<number, OwnSpelling>>;
}

/** What every source of words becomes: cells, and what each row and column is for. */
export interface ListTable {
  readonly title: string;
  readonly roles: readonly ColumnRole[];
  readonly rows: readonly TableRow[];
}

/** A guess that the evidence hardly favours. The browser asks about it, and the command names the flag. */
export type Doubt =
  /** Columns of like words may be a word bank, or words beside their translations. */
  | 'word-bank'
  /** Several columns could be the words or the clues. */
  | 'columns'
  /** The first row only looks a little like a header. */
  | 'header';
