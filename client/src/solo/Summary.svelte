<script lang="ts">
  import { isShowing } from '@gridhall/shared/room/view';
  import { streaksOf } from '@gridhall/shared/solo/progress';
  import { starsFor } from '@gridhall/shared/trail/stars';
  import { onMount, untrack } from 'svelte';
  import { progressText as t } from '../i18n/generated/progress';
  import { now } from './calendar';
  import Comparison from './Comparison.svelte';
  import type { Outing } from './outing.svelte';
  import { progress } from './progress.svelte';
  import Stars from './Stars.svelte';
  import Streak from './Streak.svelte';
  import { fetchResults } from './results';
  import { sayScore } from './wording';

  /** What a finished puzzle has earned, beside a challenger's result if there is one. */
  const { outing }: { outing: Outing } = $props();
  const { room, puzzle } = $derived(outing);
  const own = $derived(outing.results?.own);
  const rival = $derived(outing.results?.rival);
  /** A race's result changes when its par comes, and when its solution is shown. */
  const standing = $derived(
    isShowing(room.view, 'race')
      ? `${room.view.seat.view.records.at(-1)?.review !== null} ${room.view.table.view.practice?.showsSolution}`
      : 'final',
  );

  $effect(() => (standing ? untrack(() => fetchResults(outing)) : undefined));
  onMount(() => () => (outing.results = null));
</script>

<div class="stack summary" aria-live="polite">
  {#if puzzle.kind === 'level'}
    <div class={{ waiting: !own }}><Stars stars={own ? starsFor(own) : 0} size="3rem" /></div>
    {#if own && starsFor(own) < 3}<p class="hint">{own.hints > 0 ? t.helped : t.starRule}</p>{/if}
  {:else if own && own.tries.length > 1}
    <p>{t.best({ result: sayScore(own) })}</p>
  {/if}
  {#if puzzle.kind === 'daily'}<Streak days={streaksOf(progress.value, now()).current} />{/if}
  {#if own && rival}<Comparison {outing} {own} {rival} />{/if}
</div>

<style>
  .summary {
    gap: 0.4rem;
    text-align: center;
  }

  .waiting {
    visibility: hidden;
  }
</style>
