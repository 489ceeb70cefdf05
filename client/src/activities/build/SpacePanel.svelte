<script lang="ts">
  import { range } from '@gridhall/shared/core/lists';
  import { indexOf } from '@gridhall/shared/grid/cell';
  import { blankCount, largestGaps, type Gap } from '@gridhall/shared/wordsearch/space';
  import { buildText } from '../../i18n/generated/build';
  import { messages } from '../../ui/messages.svelte';
  import type { Editor } from './editor.svelte';
  import type { Pen } from './pen.svelte';

  const { editor, pen, inDialog = false }: { editor: Editor; pen: Pen; inDialog?: boolean } = $props();
  const t = $derived(buildText.space);
  const { size } = $derived(editor.draft);
  const looseCount = $derived(blankCount(editor.key) - editor.blanks);
  const LINGER_MS = 2500;

  function light(row: number, { col, length }: Gap): void {
    editor.litIndexes = range(length).map((step) => indexOf(size, { row, col: (col ?? 0) + step }));
  }

  function unlight(): void {
    if (!inDialog) queueMicrotask(() => (editor.litIndexes = []));
  }

  function goTo(row: number, gap: Gap): void {
    if (gap.col !== null) pen.moveTo({ row, col: gap.col });
    light(row, gap);
    if (!inDialog) return;
    // The sheet hides the grid, so it makes way, and the gap stays lit for a moment.
    const lit = editor.litIndexes;
    editor.panel = null;
    setTimeout(() => editor.litIndexes === lit && (editor.litIndexes = []), LINGER_MS);
  }
</script>

<div class="row spread">
  {#if !inDialog}<h2>{t.title}</h2>{/if}
  <p class="blanks">{t.blanks({ blanks: editor.blanks })}</p>
</div>
{#if looseCount > 0}
  <p class="hint">{t.loose({ letters: looseCount })}</p>
  <button class="button small" onclick={() => editor.edit({ type: 'free-loose' }) && messages.say(t.freed)}>
    {t.free}
  </button>
{/if}
<h3 class="hint" id="gaps">{t.gaps}</h3>
<ol class={{ roomy: inDialog }} aria-labelledby="gaps">
  {#each largestGaps(size, editor.key) as gap, row (row)}
    <li>
      <button
        class="row hint"
        onpointerenter={() => inDialog || light(row, gap)}
        onfocus={() => inDialog || light(row, gap)}
        onpointerleave={unlight}
        onblur={unlight}
        onclick={() => goTo(row, gap)}
      >
        <span class="number" aria-hidden="true">{row + 1}</span>
        <span class="for-readers">{t.row({ row: row + 1 })}</span>
        <span class="meter grow">
          <span
            style:margin-left="{((gap.col ?? 0) / size.cols) * 100}%"
            style:width="{(gap.length / size.cols) * 100}%"
          ></span>
        </span>
        <span class="amount">
          {gap.col === null ? t.full : t.gap({ length: gap.length, col: gap.col + 1 })}
        </span>
      </button>
    </li>
  {/each}
</ol>

<style>
  .blanks {
    color: var(--muted);
  }

  ol {
    position: relative;
    min-height: 0;
    margin-inline: -0.4rem;
    overflow-y: auto;
  }

  button {
    width: 100%;
    min-height: 1.5rem;
    padding-inline: 0.4rem;
    border-radius: 0.4rem;
    font-size: 0.8125rem;
    outline-offset: -3px;
    text-align: start;
  }

  .roomy button {
    min-height: 2.25rem;
  }

  button:hover {
    background: var(--gold-soft);
    color: var(--ink);
  }

  .number {
    width: 1.2rem;
  }

  .amount {
    width: 5.2rem;
    white-space: nowrap;
  }
</style>
