<script lang="ts">
  import { isNear, isRecall } from '@gridhall/shared/activities/wordrun/verdicts';
  import type { RecapView } from '@gridhall/shared/activities/wordrun/view-types';
  import Check from '@lucide/svelte/icons/check';
  import { runText } from '../../i18n/generated/wordrun';

  /** Every word beside its meaning, with those still to be learnt first. */
  const { recap, isWatching }: { recap: readonly RecapView[]; isWatching: boolean } = $props();
  const t = $derived(runText.results);
  const sorted = $derived(
    recap.toSorted((one, other) => Number(isRecall(one.first)) - Number(isRecall(other.first))),
  );

  function fateOf({ first }: RecapView): string {
    if (isNear(first)) return t.nearly;
    return first === 'chosen' ? t.chosen : first ? t.missed : t.notAsked;
  }
</script>

<ul class="card" aria-label={t.words}>
  {#each sorted as word (word)}
    <li class="row">
      <span class="grow">
        <bdi class="label" lang={word.language}>{word.label}</bdi>
        <bdi>{word.clue}</bdi>
        {#if word.isReview}<span class="hint">({runText.review})</span>{/if}
      </span>
      {#if isRecall(word.first)}
        <Check size={20} color="var(--good)" role="img" aria-label={t.recalled} />
      {:else if !isWatching}<span class="fate">{fateOf(word)}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  li {
    padding-block: 0.3rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  /* Each wraps as a whole, or a word from a left-to-right list would land in the middle of its clue. */
  :global([dir='rtl']) bdi {
    display: inline-block;
  }

  .label {
    margin-inline-end: 0.3rem;
    font-weight: 700;
  }

  .fate {
    flex: none;
    color: var(--gold-ink);
    font-size: 0.8125rem;
  }
</style>
