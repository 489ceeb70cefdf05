<script lang="ts">
  import type { Draft } from '@gridhall/shared/wordsearch/draft';
  import { listText as t } from '../i18n/generated/lists';
  import { openRoom } from '../room/open-room';
  import { sayReadingRefusal } from './wording';

  /** An ipuz file that was brought in as a list would be. It opens in a room of its own. */
  const { text }: { text: string } = $props();
  let isOpening = $state(false);

  async function open(draft: Draft): Promise<void> {
    isOpening = true;
    await openRoom('build', { draft });
    isOpening = false;
  }
</script>

{#await import('@gridhall/shared/formats/ipuz/read') then { readIpuz }}
  {const reading = $derived(readIpuz(text))}
  {#if reading.ok}
    {const draft = $derived(reading.value)}
    <p>{t.puzzleFile({ words: draft.words.length, rows: draft.size.rows, cols: draft.size.cols })}</p>
    <button class="button primary" disabled={isOpening} onclick={() => open(draft)}>{t.openPuzzle}</button>
  {:else}
    <p class="note problem" role="alert">{sayReadingRefusal(reading.refusal)}</p>
  {/if}
{:catch}
  <p class="note problem" role="alert">{sayReadingRefusal({ code: 'unreachable' })}</p>
{/await}
