<script lang="ts">
  import { nextLevel, starCount, streaksOf } from '@gridhall/shared/solo/progress';
  import { DAILY_LANGUAGES, dayAt, LEVEL_COUNT } from '@gridhall/shared/solo/puzzles';
  import { onMount } from 'svelte';
  import { prefer, preferences } from '../device/preferences.svelte';
  import { todayText as t } from '../i18n/generated/today';
  import WordsLanguageSelect from '../lists/WordsLanguageSelect.svelte';
  import { BASE, router } from '../router.svelte';
  import Picture from '../ui/Picture.svelte';
  import { dailyLanguage, now, sayDay } from './calendar';
  import DayTiles from './DayTiles.svelte';
  import { progress } from './progress.svelte';
  import Streak from './Streak.svelte';

  /** The page may stay open past midnight, or through a flight. */
  const LOOK_EVERY_MS = 5000;

  let moment = $state.raw(now());
  const day = $derived(dayAt(moment));
  const level = $derived(nextLevel(progress.value));
  const isDone = $derived(level > LEVEL_COUNT);
  const stars = $derived(starCount(progress.value));

  onMount(() => {
    void progress.sync();
    const looking = setInterval(() => (moment = now()), LOOK_EVERY_MS);
    return () => clearInterval(looking);
  });
</script>

<div class="cards">
  <section class="card stack" aria-labelledby="today">
    <div class="row">
      <h2 id="today">{t.today}</h2>
      <span class="hint grow clip">{sayDay(day, { weekday: 'long' })}</span>
      <Streak days={streaksOf(progress.value, moment).current} />
    </div>
    <DayTiles {day} />
    <div class="row wrap foot">
      {#if dailyLanguage() !== preferences.language}
        <WordsLanguageSelect
          offered={DAILY_LANGUAGES}
          bind:value={dailyLanguage, (chosen) => prefer({ dailyLanguage: chosen })}
        />
      {/if}
      <a class="more" href="{BASE}today" onclick={router.follow}>{t.earlier}</a>
    </div>
  </section>
  <section class="card stack" aria-label={t.trail}>
    <a class="row trail" href="{BASE}trail{isDone ? '' : `/${level}`}" onclick={router.follow}>
      <Picture name="map" size="2.4rem" />
      <span class="grow">
        <b>{t.trail}</b><span class="hint">
          {isDone ? t.trailDone : t.level({ level, levels: LEVEL_COUNT })}
        </span>
      </span>
      {#if stars > 0}<b class="row" role="img" aria-label={t.stars({ stars })}>
          <Picture name="star" size="1.3em" />{stars}
        </b>{/if}
    </a>
    <a class="more" href="{BASE}trail" onclick={router.follow}>{t.allLevels}</a>
  </section>
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }

  .card {
    gap: 0.5rem;
    padding: 0.8rem 0.8rem 0.2rem;
  }

  h2 {
    font-size: 1rem;
  }

  .trail {
    flex: 1;
    color: var(--ink);
    text-decoration: none;
  }

  .trail .hint {
    display: block;
  }

  .foot :global(select) {
    margin-bottom: 0.5rem;
  }

  .more {
    margin-block-start: -0.4rem;
    margin-inline-start: auto;
    padding: 0.5rem 0.25rem;
    color: var(--action);
    font-size: 0.875rem;
  }

  @media (min-width: 56rem) {
    .cards {
      grid-template-columns: minmax(0, 2.06fr) minmax(0, 1fr);
      gap: 1.25rem;
    }
  }
</style>
