import type { Language } from '../../letters/language';
import type { Lettering } from '../../letters/letters';
import type { Entry } from '../../wordsearch/word';
import type { Doubt, ListTable } from './table';

/** `gap` is two or more spaces or a change of script, `brackets` is "word (clue)", and `none` takes each line whole. */
export const SEPARATORS = [
  'tab',
  'comma',
  'semicolon',
  'bar',
  'dash',
  'colon',
  'equals',
  'brackets',
  'gap',
  'space',
  'none',
] as const;
export type Separator = (typeof SEPARATORS)[number];

/** Everything about a list that has to be guessed. Columns are counted from 0. */
export interface ListLayout {
  readonly separator: Separator;
  /** Whether the list starts with a title. */
  readonly title: boolean;
  /** Whether a row names the columns. */
  readonly header: boolean;
  /** With `all`, every field is a word and there are no clues. */
  readonly wordColumn: number | 'all';
  readonly clueColumn: number | null;
}

/** Whatever is left out is guessed. */
export interface ListChoices extends Partial<ListLayout> {
  readonly maxWords?: number;
  /** Tells which words are duplicates. By default, that of the inferred language. */
  readonly lettering?: Lettering;
  /** For the solver: which of some texts are in the grid. A further column with such a cell is words too. */
  readonly findInGrid?: (texts: readonly string[]) => boolean[];
}

export type SkipReason =
  | 'comment'
  | 'heading'
  | 'beside-grid'
  | 'header'
  | 'unused-column'
  | 'no-word'
  | 'no-letters'
  | 'too-long'
  | 'duplicate-clue';

/** A line or field that gave no word or clue. Blank lines, borders and list markers aren't reported. */
export interface Skipped {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
  readonly reason: SkipReason;
}

export interface Column {
  /** From the header. Empty when there is none. */
  readonly name: string;
  /** The first few values. */
  readonly sample: readonly string[];
}

export interface TableReading {
  readonly table: ListTable;
  readonly doubts: readonly Doubt[];
  /** Whether it came from JSON or a Moodle glossary, and not from lines of text. */
  readonly isStructured: boolean;
  readonly columns: Column[];
  /** As used, whether chosen or guessed. */
  readonly choices: ListLayout;
}

export interface ListReading extends TableReading {
  readonly entries: Entry[];
  /** Empty when there is none. */
  readonly title: string;
  readonly language: Language;
  /** The labels that were left out for spelling the same as an earlier one. */
  readonly merged: string[];
  /** The labels whose clues were cut to the limit. */
  readonly shortened: string[];
  /** The letters that lost an accent because the language is unknown. */
  readonly folded: string[];
  readonly skipped: Skipped[];
}

export type ListRefusal =
  | { readonly code: 'no-words' }
  | { readonly code: 'too-many-words'; readonly count: number; readonly max: number }
  | { readonly code: 'too-many-lines'; readonly max: number }
  | { readonly code: 'line-too-long'; readonly line: number; readonly max: number }
  | { readonly code: 'no-such-column'; readonly column: number; readonly columns: number }
  | { readonly code: 'garbled-text'; readonly line: number; readonly text: string }
  | { readonly code: 'structured-text'; readonly format: 'JSON' | 'HTML' };

/** A line of a list, split into tidy fields. A blank line has none that are filled. */
export interface Row {
  readonly line: number;
  /** Before it was split, without its marker. */
  readonly text: string;
  readonly fields: readonly string[];
  /** Whether it had a bullet or a number. */
  readonly marked: boolean;
  /** Whether its format says that it names the columns. */
  readonly isHeader?: boolean;
}

export function filledFields(row: Row): string[] {
  return row.fields.filter((field) => field !== '');
}
