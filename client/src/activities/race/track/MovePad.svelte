<script lang="ts">
  import type { Direction } from '@gridhall/shared/grid/direction';
  import type { Move } from '@gridhall/shared/traps/board';
  import DirectionArrow from '../../../grid/DirectionArrow.svelte';
  import { followPointer } from '../../../grid/gesture';
  import { raceText as t } from '../../../i18n/generated/race';

  const KEYS: readonly (readonly [Move, Direction])[] = [
    ['U', 'N'],
    ['L', 'W'],
    ['D', 'S'],
    ['R', 'E'],
  ];
  const HOLD_MS = 260;
  const REPEAT_MS = 30;

  interface Props {
    onmove: (move: Move, options?: { isRepeat: boolean }) => void;
    repeats: boolean;
    /** For Plan: one row of keys, which leaves more of the screen to the board, each with the letter that it writes. */
    flat: boolean;
  }

  const { onmove, repeats, flat }: Props = $props();

  /** Steps as the finger lands, and if it `repeats` keeps stepping while it is held. */
  function hold(down: PointerEvent, move: Move): void {
    if (down.button !== 0) return;
    onmove(move);
    if (!repeats) return;
    let timer = window.setTimeout(function repeat() {
      onmove(move, { isRepeat: true });
      timer = window.setTimeout(repeat, REPEAT_MS);
    }, HOLD_MS);
    const stop = (): void => clearTimeout(timer);
    followPointer(down, { end: stop, cancel: stop });
  }
</script>

<div class={['pad', { flat }]} role="group" aria-label={t.pad}>
  {#each KEYS as [move, direction] (move)}
    <!-- The board keeps the focus. A click with no detail comes from a keyboard or a screen reader. -->
    <button
      class="button"
      style:grid-area={move}
      aria-label={t.moves[move]}
      onpointerdown={(down) => hold(down, move)}
      onmousedown={(event) => event.preventDefault()}
      oncontextmenu={(event) => event.preventDefault()}
      onclick={({ detail }) => detail === 0 && onmove(move)}
    >
      <DirectionArrow {direction} size={flat ? 20 : 26} />
      {#if flat}<b>{move}</b><small>{t.moves[move]}</small>{/if}
    </button>
  {/each}
</div>

<style>
  /* Left stays on the left in any language, as it does on the board. */
  .pad {
    direction: ltr;
    display: grid;
    grid-template-areas: '. U .' 'L D R';
    grid-template-columns: repeat(3, var(--key-width, min(4.75rem, 22vw)));
    gap: 0.5rem;
    justify-content: center;
  }

  .flat {
    grid-template-areas: 'L U D R';
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }

  button {
    height: clamp(2.75rem, 8dvh, 3.6rem);
    border-radius: 0.9rem;
    box-shadow: 0 3px 0 var(--edge);
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }

  .flat button {
    flex-wrap: wrap;
    gap: 0 0.2rem;
    align-content: center;
    min-width: 0;
    padding: 0;
    line-height: 1.15;
  }

  b {
    font-family: ui-monospace, monospace;
    font-size: 1.125rem;
  }

  small {
    flex-basis: 100%;
    color: var(--muted);
    font-size: 0.8125rem;
  }
</style>
