<script lang="ts">
  import { range } from '@gridhall/shared/core/lists';
  import { streaksOf } from '@gridhall/shared/solo/progress';
  import { MOST_DAYS_BACK } from '@gridhall/shared/solo/puzzles';
  import { progressText as t } from '../i18n/generated/progress';
  import { todayText } from '../i18n/generated/today';
  import { now, sayDay, today } from './calendar';
  import DayTiles from './DayTiles.svelte';
  import ListPage from './ListPage.svelte';
  import { progress } from './progress.svelte';
  import Streak from './Streak.svelte';

  const DAYS_AT_ONCE = 7;

  const { current, longest } = $derived(streaksOf(progress.value, now()));
  let shown = $state(DAYS_AT_ONCE);
</script>

<ListPage title={todayText.earlier}>
  {#snippet tally()}<Streak days={current} />{/snippet}
  <p class="hint">{t.streakRule} {longest > 0 ? t.longest({ days: longest }) : ''}</p>
  {#each range(shown).map((back) => today() - back) as day, back (day)}
    <section class="card stack" aria-labelledby="day-{day}">
      <h2 id="day-{day}">{back === 0 ? todayText.today : sayDay(day, { dateStyle: 'full' })}</h2>
      <DayTiles {day} />
    </section>
  {/each}
  {#if shown + DAYS_AT_ONCE < MOST_DAYS_BACK}
    <button class="button" onclick={() => (shown += DAYS_AT_ONCE)}>{t.more}</button>
  {/if}
</ListPage>

<style>
  h2 {
    font-size: 1rem;
  }
</style>
