<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Move from '@lucide/svelte/icons/move';
  import Pencil from '@lucide/svelte/icons/pencil';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { buildText as t } from '../../i18n/generated/build';
  import type { Editor } from './editor.svelte';
  import type { Pen } from './pen.svelte';
  import { sayFit, sayLeftOver, sayRefusal } from './wording';

  /** The line under the grid: whether the word in hand fits, what can be done with the chosen one, or a hint. */
  const {
    editor,
    pen,
    isNarrow,
    onpickup,
  }: { editor: Editor; pen: Pen; isNarrow: boolean; onpickup: () => void } = $props();
  const { ghost, chosen } = $derived(pen);
</script>

{#snippet action(Icon: typeof Move, label: string, onclick: () => void)}
  <button class={['button small', { icon: isNarrow }]} aria-label={label} {onclick}>
    <Icon size={16} />{isNarrow ? '' : label}
  </button>
{/snippet}

<div class="verdict row">
  {#if editor.isPainting}
    <p class="hint">{t.settings.paintHint}</p>
    <button class="button small primary" onclick={() => (editor.isPainting = false)}>
      {t.settings.paintDone}
    </button>
  {:else if ghost && pen.refusal?.code !== 'word-too-short'}
    <p class={['row', { misfit: pen.refusal ?? ghost.misfit }]} data-verdict>
      <CircleX size={18} class="when-misfit" /><CircleCheck size={18} class="when-fit" />
      {pen.refusal ? sayRefusal(pen.refusal) : sayFit(ghost.placement, ghost.misfit)}
    </p>
  {:else if chosen?.placement}
    <div class="row actions" role="group" aria-label={t.word.actions({ label: chosen.label })}>
      <bdi class="clip">{chosen.label}</bdi>
      {@render action(RotateCw, t.word.turn, () => pen.turnPlaced(chosen))}
      {@render action(Move, t.word.move, () => {
        pen.pickUp(chosen);
        onpickup();
      })}
      {@render action(Pencil, t.word.edit, () => (editor.editedId = chosen.id))}
      {@render action(Trash, t.word.remove, () => editor.remove(chosen))}
    </div>
  {:else if isNarrow && editor.table.workingSize}
    <p class="hint left-over">{sayLeftOver(editor.draft)}</p>
  {:else}
    <p class="hint">{isNarrow ? t.hints.narrow : t.hints.wide}</p>
  {/if}
</div>

<style>
  .verdict {
    flex: none;
    justify-content: center;
    height: 2.6rem;
    font-size: 0.9375rem;
    line-height: 1.2;
  }

  .hint {
    text-align: center;
  }

  .left-over {
    display: -webkit-box;
    overflow: hidden;
    color: var(--danger);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  p.row {
    color: var(--good);
    overflow-wrap: anywhere;
  }

  p.misfit {
    color: var(--danger);
  }

  /* Both are kept, since a drag swaps them all the time. */
  .misfit :global(.when-fit),
  p:not(.misfit) :global(.when-misfit) {
    display: none;
  }

  .actions {
    min-width: 0;
  }

  bdi {
    font-weight: 600;
  }
</style>
