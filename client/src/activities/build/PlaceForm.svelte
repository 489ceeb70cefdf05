<script lang="ts">
  import { isInside } from '@gridhall/shared/grid/cell';
  import type { Direction } from '@gridhall/shared/grid/direction';
  import { MAX_LABEL_LENGTH } from '@gridhall/shared/wordsearch/limits';
  import X from '@lucide/svelte/icons/x';
  import DirectionArrow from '../../grid/DirectionArrow.svelte';
  import { buildText } from '../../i18n/generated/build';
  import { directionNames } from '../../i18n/generated/frame';
  import { isForInputMethod } from '../../ui/input-method';
  import { messages } from '../../ui/messages.svelte';
  import type { Editor } from './editor.svelte';
  import type { Pen } from './pen.svelte';
  import { DIRECTIONS_BY_USE } from '../../grid/direction-order';
  import { sayFit, sayRefusal } from './wording';

  interface Props {
    editor: Editor;
    pen: Pen;
    isNarrow: boolean;
    /** Gives the keyboard back to the grid, when that is where the typing began. */
    onreturn: () => void;
  }

  const { editor, pen, isNarrow, onreturn }: Props = $props();
  const t = $derived(buildText.form);
  const { size } = $derived(editor.draft);
  // These follow the cursor, but may hold something that isn't a cell yet.
  let { row, col } = $derived<{ row: number | null; col: number | null }>({
    row: pen.restingCursor.row + 1,
    col: pen.restingCursor.col + 1,
  });
  const cell = $derived({ row: (row ?? 0) - 1, col: (col ?? 0) - 1 });
  const isOnGrid = $derived(Number.isInteger(cell.row) && Number.isInteger(cell.col) && isInside(size, cell));
  let wordBox: HTMLInputElement;
  let cameFromGrid = false;

  export function takeKeyboard(): void {
    cameFromGrid = true;
    wordBox.focus({ preventScroll: true });
  }

  function sayWay(direction: Direction, fits: boolean | null): string {
    return fits === false ? t.way({ direction: directionNames[direction] }) : directionNames[direction];
  }

  function followNumbers(): void {
    if (isOnGrid) pen.moveTo(cell);
  }

  function hasCell(): boolean {
    if (!isOnGrid) messages.warn(t.outOfRange({ rows: size.rows, cols: size.cols }));
    return isOnGrid;
  }

  function place(onMisfit?: 'overwrite'): void {
    if (!pen.held && editor.offersAsList(pen.text)) return pen.putDown();
    if (hasCell() && pen.place(onMisfit) && cameFromGrid) onreturn();
  }

  function checkFit(): void {
    if (!hasCell()) return;
    if (pen.refusal) return messages.warn(sayRefusal(pen.refusal) ?? '');
    if (!pen.ghost) return messages.warn(t.needsWord);
    messages.say(sayFit(pen.placement, pen.ghost.misfit), pen.ghost.misfit ? 'problem' : 'plain');
  }

  function point(direction: Direction): void {
    pen.direction = direction;
    if (isNarrow && pen.fits(direction)) place();
    // So that Enter places the word next, rather than pressing this arrow again.
    else if (!isNarrow && pen.text !== '') wordBox.focus();
  }

  function onWordKey(event: KeyboardEvent): void {
    if (isForInputMethod(event)) return;
    if (event.key === 'Escape') {
      pen.putDown();
      if (cameFromGrid) onreturn();
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      pen.turn(event.key === 'ArrowDown' ? 1 : -1);
      messages.announce(sayWay(pen.direction, pen.fits(pen.direction)));
    }
  }
</script>

<form
  class={['stack', { narrow: isNarrow }]}
  aria-label={t.title}
  novalidate
  onsubmit={(event) => {
    event.preventDefault();
    place();
  }}
>
  {#if !isNarrow}<h2 class="clip">{pen.held ? t.moving({ label: pen.held.label }) : t.title}</h2>{/if}
  <div class="row">
    <input
      bind:this={wordBox}
      bind:value={pen.text}
      class="field"
      aria-label={t.word}
      placeholder={t.word}
      maxlength={MAX_LABEL_LENGTH}
      dir="auto"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="done"
      data-takes-lists
      onkeydown={onWordKey}
      onblur={() => (cameFromGrid = false)}
    />
    {#if pen.held}
      <button type="button" class="button icon" aria-label={t.putDown} onclick={() => pen.putDown()}>
        <X size={18} />
      </button>
    {/if}
    <button class={['button', { primary: pen.fits(pen.direction) }]}>{t.place}</button>
  </div>
  <div class="arrows" role="group" aria-label={t.direction}>
    {#each DIRECTIONS_BY_USE.filter((one) => pen.directions.includes(one)) as direction (direction)}
      {const fits = $derived(pen.fits(direction))}
      <button
        type="button"
        class={['button', { fits, blocked: fits === false }]}
        aria-label={sayWay(direction, fits)}
        title={sayWay(direction, fits)}
        aria-pressed={direction === pen.direction}
        onclick={() => point(direction)}
      >
        <DirectionArrow {direction} />
      </button>
    {/each}
  </div>
  <div class="rest">
    <label class="field row">
      <span class="hint">{t.row}</span>
      <input
        type="number"
        inputmode="numeric"
        min="1"
        max={size.rows}
        bind:value={row}
        oninput={followNumbers}
      />
    </label>
    <label class="field row">
      <span class="hint">{t.col}</span>
      <input
        type="number"
        inputmode="numeric"
        min="1"
        max={size.cols}
        aria-label={t.column}
        bind:value={col}
        oninput={followNumbers}
      />
    </label>
    <button type="button" class="button" onclick={checkFit}>{t.checkFit}</button>
    <button type="button" class="button" onclick={() => place('overwrite')}>{t.overwrite}</button>
  </div>
</form>

<style>
  form {
    gap: 0.5rem;
  }

  .arrows {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 3px;
  }

  .arrows button {
    min-height: 2.25rem;
    padding: 0;
    border-radius: 0.55rem;
  }

  .narrow .arrows button {
    min-height: 2.625rem;
  }

  .arrows .fits:not([aria-pressed='true']) {
    border-color: var(--good);
    background: var(--good-soft);
    color: var(--good);
  }

  .arrows .blocked {
    border-style: dashed;
  }

  .blocked :global(svg) {
    opacity: 0.3;
  }

  .rest {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }

  .narrow .rest {
    grid-template-columns: repeat(2, minmax(3.9rem, 1fr)) auto auto;
    gap: 0.3rem;
  }

  .rest .button {
    padding-inline: 0.4rem;
  }

  .narrow .rest .button {
    font-size: 0.8125rem;
  }

  label.field {
    gap: 0.3rem;
    padding-block: 0;
    padding-inline: 0.5rem 0;
  }

  label:focus-within {
    outline: 2px solid var(--action);
    outline-offset: -1px;
  }

  label input {
    align-self: stretch;
    width: 100%;
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
    outline: 0;
    appearance: textfield;
  }

  .narrow input::-webkit-inner-spin-button {
    display: none;
  }
</style>
