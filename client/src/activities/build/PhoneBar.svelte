<script lang="ts">
  import { isPlaced } from '@gridhall/shared/wordsearch/draft';
  import ChartGantt from '@lucide/svelte/icons/chart-no-axes-gantt';
  import List from '@lucide/svelte/icons/list';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { buildText as t } from '../../i18n/generated/build';
  import ArrangeButton from './ArrangeButton.svelte';
  import type { Editor } from './editor.svelte';

  /** The next thing to do, and the panels. Always one row, so that it never hides the word box. */
  const { editor, isTyping }: { editor: Editor; isTyping: boolean } = $props();
  const { draft, flaws, arranger } = $derived(editor.table);
  const { words } = $derived(draft);
  const offersList = $derived(!isTyping && words.length === 0);
  const offersArranging = $derived(!isTyping && (arranger !== null || !words.every(isPlaced)));
</script>

<div class={['row bar', { crowded: offersList || offersArranging }]}>
  {#if offersList}
    <div class="offer">
      <button class="button" onclick={() => (editor.importing = {})}>{t.words.fromList}</button>
    </div>
  {:else if offersArranging}
    <div class="offer"><ArrangeButton {editor} inBar /></div>
  {/if}
  <button
    class={['button quiet', { danger: flaws.length + editor.clueless.length > 0 }]}
    onclick={() => (editor.panel = 'words')}
  >
    <span class="row">
      <List class="follows-text" size={18} /><span class="for-readers">{t.words.title}</span>
      <span class="hint">{words.filter(isPlaced).length}/{words.length}</span>
    </span>
    <span aria-hidden="true">{t.words.title}</span>
  </button>
  <button class="button quiet" onclick={() => (editor.panel = 'space')}>
    <ChartGantt size={18} />{t.space.title}
  </button>
  <button class="button quiet" onclick={() => (editor.panel = 'settings')}>
    <SlidersHorizontal size={18} />{t.settings.title}
  </button>
</div>

<style>
  .bar {
    position: sticky;
    bottom: 0;
    z-index: 10;
    gap: 0.1rem;
    margin: auto -0.6rem 0;
    padding: 0.2rem 0.4rem;
    border: 1px solid var(--line);
    border-bottom: 0;
    border-radius: 1.1rem 1.1rem 0 0;
    background: var(--card);
  }

  .offer {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
  }

  .offer :global(.button) {
    gap: 0.3rem;
    padding: 0 0.4rem;
    font-size: 0.8125rem;
  }

  .offer :global(svg) {
    flex: none;
  }

  .quiet {
    flex: 1;
    flex-direction: column;
    gap: 0.1rem;
    min-width: 2.625rem;
    padding: 0 0.2rem;
    font-size: 0.75rem;
  }

  .crowded .quiet {
    flex: none;
  }

  .quiet .row {
    gap: 0.2rem;
  }

  .hint {
    font-size: inherit;
  }

  @media (max-height: 32rem) {
    .bar {
      position: static;
    }
  }
</style>
