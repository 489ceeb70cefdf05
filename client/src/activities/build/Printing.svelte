<script lang="ts">
  import type { Draft } from '@gridhall/shared/wordsearch/draft';
  import { onMount, type Component } from 'svelte';
  import { fetchComponent, lazy, prefetch } from '../../ui/lazy';
  import LazyDialog from '../../ui/LazyDialog.svelte';
  import type { Editor } from './editor.svelte';
  import Misspelt from './Misspelt.svelte';

  const { editor }: { editor: Editor } = $props();
  const { draft, flaws } = $derived(editor.table);
  let Sheets = $state.raw<Component<{ draft: Draft }>>();

  const load = lazy(async () => {
    const [dialog, sheets] = await Promise.all([
      import('../../print/PrintDialog.svelte'),
      fetchComponent(() => import('../../print/PrintSheets.svelte')),
    ]);
    Sheets = sheets;
    return dialog;
  });

  // The browser's own Print gives no time to wait for the sheets.
  onMount(() => prefetch(load));
</script>

{#snippet warnings()}
  {#if editor.messageProblem}<p class="note problem">{editor.messageProblem}</p>{/if}
  <Misspelt {editor} />
{/snippet}

{#if Sheets}<Sheets {draft} />{/if}
{#if editor.panel === 'print'}
  <LazyDialog
    {load}
    props={{ draft, hasFlaws: flaws.length > 0, warnings, onclose: () => (editor.panel = null) }}
  />
{/if}
