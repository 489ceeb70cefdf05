import type { Separator } from '@gridhall/shared/formats/list/reading';
import type { Doubt } from '@gridhall/shared/formats/list/table';
import type { Language } from '@gridhall/shared/letters/language';
import { Unsent } from '../device/unsent.svelte';
import { NO_EDITS, type TableEdits } from './table-edits';

export type Question = Doubt | 'encoding';

/** A list's text, with the guesses about it that were overruled. */
export interface Typing {
  readonly text: string;
  readonly edits: TableEdits;
  readonly separator?: Separator;
  readonly header?: boolean;
  readonly language?: Language;
  readonly title?: string;
  readonly replaces?: boolean;
  /** It came from a file whose encoding was guessed. */
  readonly isLegacy?: boolean;
  readonly answered?: readonly Question[];
}

/** Anything longer came from a file, and would crowd seats and waiting moves out of the browser's storage. */
const LONGEST_KEPT = 200_000;

function typingOf(text: string): Typing {
  return { text, edits: NO_EDITS };
}

/** A list that is being brought in. It outlives the dialog and a reload, and the list before it can be had back. */
export class TypedList {
  readonly #unused = new Unsent<Typing | null>('list', null);
  readonly #earlier = new Unsent<Typing | null>('earlier-list', null);
  value: Typing = $state.raw({ ...typingOf(''), ...this.#unused.value });

  get hasEarlier(): boolean {
    const earlier = this.#earlier.value;
    return earlier !== null && earlier.text !== this.value.text;
  }

  change(changes: Partial<Typing>): void {
    this.value = { ...this.value, ...changes };
    const { text } = this.value;
    const isWorthKeeping = text.trim() !== '' && text.length <= LONGEST_KEPT;
    this.#unused.value = isWorthKeeping ? this.value : null;
  }

  replace(text: string): void {
    this.setAside();
    this.value = typingOf(text);
    this.change({});
  }

  /** The next dialog starts afresh, and offers this list back. */
  setAside(): void {
    if (this.#unused.value) this.#earlier.value = this.#unused.value;
    this.#unused.clear();
  }

  bringBackEarlier(): void {
    const earlier = this.#earlier.value;
    this.setAside();
    this.value = typingOf('');
    if (earlier) this.change(earlier);
  }
}
