<script lang="ts">
  import { bestKey } from '@gridhall/shared/solo/progress';
  import { DAILY_GAMES } from '@gridhall/shared/solo/puzzles';
  import { todayText as t } from '../i18n/generated/today';
  import { BASE, router } from '../router.svelte';
  import Picture from '../ui/Picture.svelte';
  import { dailyOf, dateOf } from './calendar';
  import { progress } from './progress.svelte';
  import { slotHolding } from './slots';

  const PICTURES = { board: 'gem', words: 'glass', crossword: 'puzzle' } as const;

  const { day }: { day: number } = $props();
</script>

<div class="tiles">
  {#each DAILY_GAMES as game (game)}
    {const best = $derived(progress.value.bests[bestKey(day, game)])}
    <a
      class={{ made: best && best.score >= best.outOf }}
      href="{BASE}today/{game}/{dateOf(day)}"
      onclick={router.follow}
    >
      <Picture name={PICTURES[game]} size="1.8rem" />
      <b>{t.games[game]}</b>
      <span class="hint">{best ? t.outOf(best) : slotHolding(dailyOf(game, day)) ? t.carryOn : t.play}</span>
    </a>
  {/each}
</div>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.5rem;
  }

  a {
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: 0.55rem 0.1rem 0.45rem;
    border-radius: 0.8rem;
    background: var(--tile);
    color: var(--ink);
    font-size: clamp(0.75rem, 3.8vw, 0.9375rem);
    text-align: center;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  .made {
    background: var(--good-soft);
  }
</style>
