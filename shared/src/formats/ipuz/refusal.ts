import type { Malformed } from '../../core/schema';
import type { DraftRefusal } from '../../wordsearch/check-draft';
import type { GridDraftRefusal } from '../../wordsearch/from-grid';
import type { GridRefusal } from '../grid/reading';

/** Rows and columns count from 1. */
export type IpuzRefusal =
  | { readonly code: 'not-ipuz' }
  /** Nor a crossword. */
  | { readonly code: 'not-a-word-search' }
  /** Where only a word search will do. */
  | { readonly code: 'is-a-crossword' }
  | { readonly code: 'no-solution' }
  /** No run of letters starts at the clue's number, as in a crossword with bars. */
  | { readonly code: 'stray-clue'; readonly clue: string }
  | { readonly code: 'repeated-answer'; readonly label: string }
  | { readonly code: 'newer-format'; readonly format: number }
  /** The rows of `puzzle` are not the size that `dimensions` gives. */
  | { readonly code: 'wrong-dimensions'; readonly rows: number; readonly cols: number }
  | Extract<GridRefusal, { code: 'not-a-letter' }>
  /** Gridhall's own field is there, but its parts disagree. */
  | { readonly code: 'damaged-draft'; readonly fault: DraftRefusal }
  | Malformed
  | GridDraftRefusal;
