import * as v from 'valibot';
import { INTERFACE_LANGUAGES, type InterfaceLanguage } from '../../core/languages';

export const PAPERS = ['a4', 'letter'] as const;
export const LIST_STYLES = ['words', 'clues', 'both'] as const;
export const MAX_COPIES = 40;

export interface SheetOptions {
  readonly paper: (typeof PAPERS)[number];
  readonly list: (typeof LIST_STYLES)[number];
  /** Whether a crossword lists its answers too. It always shows its clues, whatever `list` says. */
  readonly wordBank?: boolean;
  /** Lines for a name and the date. */
  readonly nameLine: boolean;
  /** Whether a PDF ends with the answer keys. */
  readonly key: boolean;
  readonly largePrint: boolean;
  /** Of the sheet's own words, such as "Name". The puzzle may be in any other. */
  readonly language: InterfaceLanguage;
}

export const DEFAULT_SHEET_OPTIONS: SheetOptions = {
  paper: 'a4',
  list: 'words',
  nameLine: true,
  key: true,
  largePrint: false,
  language: 'en',
};

/** Fills in the default for whatever is left out. */
export const sheetOptionsSchema = v.strictObject({
  paper: v.optional(v.picklist(PAPERS), DEFAULT_SHEET_OPTIONS.paper),
  list: v.optional(v.picklist(LIST_STYLES), DEFAULT_SHEET_OPTIONS.list),
  wordBank: v.exactOptional(v.boolean()),
  nameLine: v.optional(v.boolean(), DEFAULT_SHEET_OPTIONS.nameLine),
  key: v.optional(v.boolean(), DEFAULT_SHEET_OPTIONS.key),
  largePrint: v.optional(v.boolean(), DEFAULT_SHEET_OPTIONS.largePrint),
  language: v.optional(v.picklist(INTERFACE_LANGUAGES), DEFAULT_SHEET_OPTIONS.language),
});

export type PrintRefusal =
  /** The PDF's font lacks a character of `sample`, or its whole script. */
  | { readonly code: 'unprintable-script'; readonly sample: string }
  | { readonly code: 'too-many-pages'; readonly max: number }
  | { readonly code: 'bad-copy-count'; readonly max: number }
  /** The grid is too tight to hold the words and message in another way. `made` copies were possible. */
  | { readonly code: 'too-tight-to-vary'; readonly made: number; readonly copies: number }
  /** The words fit, but only in `made` ways that were found. */
  | { readonly code: 'too-few-arrangements'; readonly made: number; readonly copies: number };

/** Whether a text is all in scripts that the PDF's font has. It may still lack a rare character. */
export function isInPdfScripts(text: string): boolean {
  return /^[\p{scx=Latin}\p{scx=Greek}\p{scx=Cyrillic}\p{scx=Armenian}\p{scx=Georgian}\p{scx=Hebrew}\p{scx=Arabic}\p{scx=Common}\p{scx=Inherited}]*$/u.test(
    text,
  );
}
