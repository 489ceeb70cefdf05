export const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = 5 * MEGABYTE;
/** An xlsx or docx is a zip archive, and a small one can unpack to gigabytes. */
export const MAX_UNPACKED_BYTES = 50 * MEGABYTE;
/** Rows times columns, out to the last cell in use, over all of a workbook's sheets. */
export const MAX_WORKBOOK_CELLS = 4_000_000;
/** In characters. It is as much as a plain file can hold, however well another format packs it. */
export const MAX_TEXT_LENGTH = 5 * MEGABYTE;

export interface FileText {
  readonly text: string;
  /** Such as "UTF-8" or "Windows-1252"; for an Office file, "xlsx" or "docx". */
  readonly encoding: string;
  /** The names of a workbook's sheets that hold anything. Only the first is read. */
  readonly sheets?: readonly string[];
}

/** `old-office` is an .xls or .doc, or a newer file locked with a password: they share one container. */
export type UnsupportedKind = 'pdf' | 'image' | 'old-office' | 'open-document' | 'rtf' | 'archive' | 'binary';

export type FileRefusal =
  | { readonly code: 'file-too-large'; readonly maxBytes: number }
  | { readonly code: 'unpacks-too-large'; readonly maxBytes: number }
  | { readonly code: 'workbook-too-large'; readonly maxCells: number }
  | { readonly code: 'too-much-text'; readonly max: number }
  | { readonly code: 'unsupported-file'; readonly kind: UnsupportedKind }
  | { readonly code: 'damaged-file' }
  | { readonly code: 'unknown-encoding' };
