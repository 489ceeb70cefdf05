<script lang="ts">
  import { range } from '@gridhall/shared/core/lists';
  import { nextLevel, starCount } from '@gridhall/shared/solo/progress';
  import { LEVELS_A_PLACE } from '@gridhall/shared/solo/puzzles';
  import { progressText as t } from '../i18n/generated/progress';
  import { todayText } from '../i18n/generated/today';
  import { BASE, router } from '../router.svelte';
  import { PLACES } from '../traps/places';
  import Picture from '../ui/Picture.svelte';
  import ListPage from './ListPage.svelte';
  import { progress } from './progress.svelte';
  import Stars from './Stars.svelte';

  const { stars } = $derived(progress.value);
  const total = $derived(starCount(progress.value));
  const next = $derived(nextLevel(progress.value));
</script>

<ListPage title={todayText.trail}>
  {#snippet tally()}
    <b class="row" role="img" aria-label={todayText.stars({ stars: total })}>
      <Picture name="star" />{total}
    </b>
  {/snippet}
  <p class="hint">{t.starRule}</p>
  {#each PLACES as place, position (place)}
    <section class="card stack {place}" aria-labelledby={place}>
      <h2 id={place}>{t.places[place]}</h2>
      <ol>
        {#each range(LEVELS_A_PLACE).map((index) => 1 + index + position * LEVELS_A_PLACE) as level (level)}
          {const own = $derived(stars[level] ?? 0)}
          <li>
            <a
              class={{ ahead: level > next && own === 0 }}
              href="{BASE}trail/{level}"
              aria-current={level === next ? 'step' : undefined}
              aria-label="{t.level({ level })}: {todayText.stars({ stars: own })}"
              onclick={router.follow}
            >
              <b>{level}</b><Stars stars={own} size="0.95rem" />
            </a>
          </li>
        {/each}
      </ol>
    </section>
  {/each}
</ListPage>

<style>
  .card {
    border-top: 0.5rem solid var(--ground);
  }

  .meadow {
    --ground: #8fd16a;
  }
  .desert {
    --ground: #e9cc8a;
  }
  .snow {
    --ground: #bfdcf2;
  }
  .cave {
    --ground: #9a8aa8;
  }
  .night {
    --ground: #4a5aa8;
  }

  h2 {
    font-size: 1rem;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.4rem;
  }

  a {
    display: block;
    padding: 0.5rem 0;
    border: 2px solid transparent;
    border-radius: 0.8rem;
    background: var(--tile);
    color: var(--ink);
    text-align: center;
    text-decoration: none;
  }

  .ahead {
    border-color: var(--line);
    background: none;
    color: var(--muted);
  }

  [aria-current] {
    border-color: var(--action);
    background: var(--action-soft);
  }

  @media (min-width: 36rem) {
    ol {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
  }
</style>
