<script lang="ts">
  import { cellAt } from '@gridhall/shared/grid/cell';
  import type { Flaw } from '@gridhall/shared/wordsearch/flaws';
  import { MAX_FLAWS } from '@gridhall/shared/wordsearch/limits';
  import { listed, sayCell } from '../../i18n/formats';
  import { flawText as t } from '../../i18n/generated/buildDialogs';
  import type { Editor } from './editor.svelte';

  const MOST_LISTED = 4;

  const { editor, offersMending = true }: { editor: Editor; offersMending?: boolean } = $props();
  const { draft, flaws } = $derived(editor.table);
  const { messageProblem } = $derived(editor);
  const hasLooseFlaw = $derived(
    flaws.some(({ indexes }) => indexes.some((index) => draft.loose[index] && !editor.key[index])),
  );

  function say(flaw: Flaw): string {
    const where = sayCell(cellAt(draft.size, flaw.indexes[0] ?? 0));
    if (flaw.kind === 'rude') return t.rude({ where });
    return flaw.kind === 'stray' ? t.stray({ where }) : t[flaw.kind]({ ...flaw, where });
  }
</script>

<section class="note problem stack" aria-label={t.title}>
  <h3>{t.title}</h3>
  {#if messageProblem}<p>{messageProblem}</p>{/if}
  {#each flaws.slice(0, MOST_LISTED) as flaw, position (position)}<p>{say(flaw)}</p>{/each}
  {#if flaws.length > MOST_LISTED}<p>
      {flaws.length < MAX_FLAWS ? t.more({ more: flaws.length - MOST_LISTED }) : t.manyMore}
    </p>{/if}
  {#if editor.clueless.length > 0}
    <p>{t.clueless({ labels: listed(editor.clueless.map(({ label }) => label)) })}</p>
    {#if offersMending}<button class="button small" onclick={() => (editor.importing = {})}>
        {t.addClues}
      </button>{/if}
  {/if}
  {#if hasLooseFlaw}
    <button class="button small" onclick={() => editor.room.session.play({ type: 'mend-loose' })}>
      {t.mend}
    </button>
  {/if}
</section>

<style>
  section {
    gap: 0.3rem;
  }

  h3 {
    font-size: inherit;
  }
</style>
