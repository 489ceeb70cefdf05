export const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = 5 * MEGABYTE;
/** An xlsx or docx is a zip archive, and a small one can unpack to gigabytes. */
export const MAX_UNPACKED_BYTES = 50 * MEGABYTE;
/** Rows times columns, out to the last cell in use, over all of a workbook's sheets. */
export const MAX_WORKBOOK_CELLS = 4_000_000;
/** XML tags in a Word document. A table of 5,000 words and clues has about half as many. */
export const MAX_DOCUMENT_TAGS = 250_000;
/** In characters. It is as much as a plain file can hold, however well another format packs it. */
export const MAX_TEXT_LENGTH = 5 * MEGABYTE;

/** What Excel and Notepad write, around the world. Detection does better among these than among all. */
export const ENCODINGS = [
  'UTF-8',
  'UTF-16LE',
  'UTF-16BE',
  'Windows-1252',
  'Windows-1250',
  'Windows-1251',
  'Windows-1253',
  'Windows-1254',
  'Windows-1255',
  'Windows-1256',
  'Windows-1257',
  'MacRoman',
  'GB18030',
  'Big5',
  'CP932',
  'CP949',
  'CP874',
] as const;

/** Whatever is left out is guessed. */
export interface FileChoices {
  /** A sheet's name, or its number from 1. */
  readonly sheet?: string | undefined;
  readonly encoding?: string | undefined;
}

export interface FileText {
  readonly text: string;
  /** Such as "UTF-8" or "Windows-1252"; for an Office file, "xlsx" or "docx". */
  readonly encoding: string;
  /** The names of a workbook's sheets that hold anything, and of the one that was read. */
  readonly sheets?: readonly string[];
  readonly sheet?: string;
}

/** `old-office` is an .xls or .doc, or a newer file locked with a password: they share one container. */
export type UnsupportedKind = 'pdf' | 'image' | 'old-office' | 'open-document' | 'rtf' | 'archive' | 'binary';

export type FileRefusal =
  | { readonly code: 'file-too-large'; readonly maxBytes: number }
  | { readonly code: 'unpacks-too-large'; readonly maxBytes: number }
  | { readonly code: 'workbook-too-large'; readonly maxCells: number }
  | { readonly code: 'document-too-large' }
  | { readonly code: 'too-much-text'; readonly max: number }
  | { readonly code: 'unsupported-file'; readonly kind: UnsupportedKind }
  | { readonly code: 'damaged-file' }
  | { readonly code: 'no-such-sheet'; readonly sheet: string; readonly sheets: readonly string[] }
  | { readonly code: 'unknown-encoding' };

/** Such an encoding can't be told from its neighbours for sure, so a person is shown what came of it. */
export function isLegacyEncoding({ encoding }: FileText): boolean {
  return !/^(?:UTF|docx|xlsx)/i.test(encoding);
}

/** The first words whose spelling depends on the encoding. */
export function accentedWords(text: string): string[] {
  return text
    .slice(0, 100_000)
    .split(/[\s,;]+/)
    .filter((word) => /\P{ASCII}/u.test(word));
}
