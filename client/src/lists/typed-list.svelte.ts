import type { ListLayout } from '@gridhall/shared/formats/list/reading';
import type { Language } from '@gridhall/shared/letters/language';
import { Unsent } from '../device/unsent.svelte';

/** A list's text, with the guesses about it that were overruled. */
interface Typing {
  readonly text: string;
  readonly choices: Partial<ListLayout>;
  readonly language: Language | null;
}

/** Anything longer came from a file, and would crowd seats and waiting moves out of the browser's storage. */
const LONGEST_KEPT = 200_000;

function typingOf(text: string): Typing {
  return { text, choices: {}, language: null };
}

/** What is in the list dialog. It outlives the dialog and a reload, and the list before it can be had back. */
export class TypedList {
  readonly #unused = new Unsent<Typing | null>('list', null);
  readonly #earlier = new Unsent<Typing | null>('earlier-list', null);
  readonly #inUse: string;
  value: Typing;

  /** `inUse` is the text of the list that this one would replace, and is shown when nothing else was typed. */
  constructor(inUse: string) {
    this.#inUse = inUse;
    this.value = $state.raw(this.#unused.value ?? typingOf(inUse));
  }

  get isUntouched(): boolean {
    return this.value.text === this.#inUse;
  }

  get hasEarlier(): boolean {
    const earlier = this.#earlier.value;
    return earlier !== null && earlier.text !== this.value.text;
  }

  change(changes: Partial<Typing>): void {
    this.value = { ...this.value, ...changes };
    const { text } = this.value;
    const isWorthKeeping = text.trim() !== '' && text.length <= LONGEST_KEPT && !this.isUntouched;
    this.#unused.value = isWorthKeeping ? this.value : null;
  }

  replace(text: string): void {
    this.setAside();
    this.change(typingOf(text));
  }

  /** The next dialog starts afresh, and offers this list back. */
  setAside(): void {
    if (this.#unused.value) this.#earlier.value = this.#unused.value;
    this.#unused.clear();
  }

  bringBackEarlier(): void {
    const earlier = this.#earlier.value;
    this.setAside();
    if (earlier) this.change(earlier);
  }
}
