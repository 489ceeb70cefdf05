<script lang="ts">
  import { bestKey } from '@gridhall/shared/solo/progress';
  import { DAILY_GAMES, LEVEL_COUNT } from '@gridhall/shared/solo/puzzles';
  import { starsFor } from '@gridhall/shared/trail/stars';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { Snippet } from 'svelte';
  import { common } from '../i18n/generated/frame';
  import { progressText as t } from '../i18n/generated/progress';
  import { todayText } from '../i18n/generated/today';
  import { BASE, router } from '../router.svelte';
  import { dateOf, today } from './calendar';
  import type { Outing } from './outing.svelte';
  import { progress } from './progress.svelte';
  import ShareButton from './ShareButton.svelte';

  /** `retry` is a race's own button, and is told whether it is the main way on. */
  const { outing, retry }: { outing: Outing; retry?: Snippet<[boolean]> | undefined } = $props();
  const { puzzle } = $derived(outing);
  const own = $derived(outing.results?.own);
  const next = $derived.by((): { path: string; text: string; note?: string } | null => {
    if (puzzle.kind === 'level') {
      if (!progress.value.stars[puzzle.level]) return null;
      const isLast = puzzle.level === LEVEL_COUNT;
      return isLast
        ? { path: 'trail', text: todayText.allLevels }
        : { path: `trail/${puzzle.level + 1}`, text: t.nextLevel };
    }
    const day = puzzle.kind === 'daily' ? puzzle.day : today();
    const game = DAILY_GAMES.find(
      (one) => !progress.value.bests[bestKey(day, one)] && !(puzzle.kind === 'daily' && one === puzzle.game),
    );
    if (game) return { path: `today/${game}/${dateOf(day)}`, text: t.next({ game: todayText.games[game] }) };
    return { path: '', text: common.toHome, ...(day === today() && { note: t.tomorrow }) };
  });
  const leadsWithRetry = $derived(
    retry !== undefined &&
      (!next || !own || (puzzle.kind === 'level' ? starsFor(own) === 0 : !own.isSettled)),
  );
</script>

{#snippet onward(isFirst: boolean)}
  {#if next}
    <a class={['button grow', { 'primary large': isFirst }]} href="{BASE}{next.path}" onclick={router.follow}>
      {next.text}<ArrowRight class="follows-text" size={18} />
    </a>
  {/if}
{/snippet}

<!-- The buttons wait for the result, so that none changes under a thumb. -->
{#if own}
  {#if next?.note && !leadsWithRetry}<p class="hint">{next.note}</p>{/if}
  <div class="row">
    {#if leadsWithRetry}{@render retry?.(true)}{:else}{@render onward(true)}{/if}
  </div>
  <div class="row wrap">
    {#if leadsWithRetry}{@render onward(false)}{:else}{@render retry?.(false)}{/if}
    <ShareButton room={outing.room} />
  </div>
{/if}

<style>
  p {
    text-align: center;
  }

  .wrap {
    margin-top: 0.2rem;
  }

  .wrap > :global(.button) {
    flex: 1 1 auto;
  }
</style>
