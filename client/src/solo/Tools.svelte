<script lang="ts">
  import type { Play } from '../activities/race/modes/play';
  import { helpText as t } from '../i18n/generated/help';
  import { isForBoard } from '../traps/steering';

  const KEYS: Readonly<Record<string, 'undo' | 'hint' | 'retry' | undefined>> = {
    backspace: 'undo',
    z: 'undo',
    h: 'hint',
    n: 'retry',
  };

  const { play }: { play: Play } = $props();
  const { runner } = $derived(play);
  /** A route that is written has its own way to take a move back. */
  const mayUndo = $derived(!play.draws);

  function ask(type: 'undo' | 'hint' | 'retry'): void {
    runner.stop();
    runner.room.session.play({ type });
  }

  function onkeydown(event: KeyboardEvent): void {
    const type = KEYS[event.key.toLowerCase()];
    const isShortcut = type !== 'undo' && (event.ctrlKey || event.metaKey || event.altKey);
    if (!type || isShortcut || !isForBoard(event) || (type === 'undo' && !mayUndo)) return;
    event.preventDefault();
    ask(type);
  }

  /** A click leaves the focus on the board, so that its keys go on working. */
  const onmousedown = (event: MouseEvent): void => event.preventDefault();
</script>

<svelte:window {onkeydown} />

<div class="row">
  {#if mayUndo}
    <button class="button small" title="Z" aria-keyshortcuts="Z" {onmousedown} onclick={() => ask('undo')}>
      {t.undo}
    </button>
  {/if}
  <button class="button small" title="N" aria-keyshortcuts="N" {onmousedown} onclick={() => ask('retry')}>
    {t.restart}
  </button>
  <button class="button small" title="H" aria-keyshortcuts="H" {onmousedown} onclick={() => ask('hint')}>
    {t.hint}
  </button>
</div>

<style>
  div {
    gap: 0.35rem;
    justify-content: center;
    margin-bottom: 0.3rem;
  }
</style>
