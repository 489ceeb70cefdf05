<script lang="ts">
  import type { Cursor } from '@gridhall/shared/activities/crossword/commands';
  import type { Direction } from '@gridhall/shared/grid/direction';
  import { graphemes } from '@gridhall/shared/letters/letters';
  import { isForInputMethod } from '../../ui/input-method';
  import type { Pencil } from './pencil.svelte';

  /**
   * An unseen text box that takes the keyboard. Android's keyboards name no keys, and compose even English,
   * so it reads what has changed in its text.
   */
  interface Props {
    pencil: Pencil;
    label: string;
    help: string;
    language: string;
    /** Whether to wait for an input method to finish. */
    isComposed: boolean;
    isOpen: boolean;
  }

  /** Something for Backspace to delete, since it is silent in an empty box. */
  const PADDING = ' ';
  const WAYS: Readonly<Record<string, Direction>> = {
    ArrowUp: 'N',
    ArrowDown: 'S',
    ArrowLeft: 'W',
    ArrowRight: 'E',
  };

  const { pencil, label, help, language, isComposed, isOpen }: Props = $props();
  let box: HTMLInputElement;
  let seen = [PADDING];
  /** Where the last letter was typed from, in case the keyboard changes it. */
  let lastFrom: Cursor | null = null;

  export function focus(): void {
    box.focus({ preventScroll: true });
    restart();
  }

  function restart(): void {
    box.value = PADDING;
    box.setSelectionRange(PADDING.length, PADDING.length);
    [seen, lastFrom] = [[PADDING], null];
  }

  function read(isComposing: boolean): void {
    if (isComposing && isComposed) return;
    const now = graphemes(box.value);
    const kept = [...seen, null].findIndex((letter, index) => letter !== now[index]);
    const [removed, added] = [seen.length - kept, now.slice(kept)];
    seen = now;
    // A longer change is a keyboard correcting a word that it thinks it knows.
    if (isOpen && removed <= 1) apply(removed === 1, added, kept === 0);
    if (now[0] !== PADDING) restart();
  }

  function apply(isReplacing: boolean, added: readonly string[], wasPadding: boolean): void {
    if (isReplacing && added.length === 0) {
      pencil.erase();
      pencil.announce();
    } else if (added.join('') === ' ' && !pencil.clue.lengths.includes(',')) {
      // In an answer of several words, a space is only part of typing it.
      pencil.tap(pencil.cursor.cell);
    } else if (added.length > 0) {
      // A dead key or a vowel sign changes the letter before it.
      if (isReplacing && lastFrom && !wasPadding) pencil.goTo(lastFrom.word, lastFrom.cell);
      lastFrom = added.length === 1 ? pencil.cursor : null;
      pencil.type(added.join(''));
    }
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    const way = WAYS[key];
    const isOurs = way ?? ['Enter', 'Delete', 'Home', 'End'].includes(key);
    if (!isOurs || altKey || ctrlKey || metaKey || (isForInputMethod(event) && isComposed)) return;
    event.preventDefault();
    if (way) pencil.step(way);
    else if (key === 'Enter') pencil.skip(shiftKey ? -1 : 1);
    else if (key !== 'Delete') pencil.goTo(pencil.cursor.word, pencil.clue.cells.at(key === 'Home' ? 0 : -1));
    else if (isOpen) pencil.erase();
    if (key !== 'Enter') pencil.announce();
    restart();
  }
</script>

<input
  bind:this={box}
  value={PADDING}
  aria-label={label}
  aria-describedby={help}
  lang={language}
  autocomplete="off"
  autocorrect="off"
  autocapitalize="characters"
  spellcheck="false"
  enterkeyhint="next"
  data-typing
  onfocus={restart}
  oninput={(event) => read((event as Event as InputEvent).isComposing)}
  oncompositionend={() => read(false)}
  {onkeydown}
/>

<style>
  /* At 16 pixels, or iOS zooms in on it. */
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 0;
    opacity: 0;
    font-size: 16px;
    pointer-events: none;
  }
</style>
