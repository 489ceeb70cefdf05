<script lang="ts">
  import type { Measure } from '@gridhall/shared/activities/lesson-rules';
  import { range } from '@gridhall/shared/core/lists';
  import { reportText as t } from '../../i18n/generated/report';

  const BANDS = 5;
  const BAND = 100 / BANDS;

  /** How a round's points are spread over the class. */
  const { title, measure, points }: { title: string; measure: Measure; points: readonly number[] } = $props();
  const counts = $derived(
    range(BANDS).map(
      (band) => points.filter((one) => Math.min(BANDS - 1, Math.floor(one / BAND)) === band).length,
    ),
  );
  const mean = $derived(Math.round(points.reduce((sum, one) => sum + one, 0) / (points.length || 1)));
</script>

<figure>
  <figcaption>
    <b>{title}</b><br /><span class="hint">{t.mean({ points: mean, measure: t.measures[measure] })}</span>
  </figcaption>
  <div class="bands">
    {#each counts as pupils, band (band)}
      <div role="img" aria-label={t.band({ from: band * BAND, to: (band + 1) * BAND, pupils })}>
        <span>{pupils || ''}</span>
        <i style:height="{(pupils / Math.max(1, ...counts)) * 3.5}rem"></i>
        <span class="axis">{band * BAND}–{(band + 1) * BAND}</span>
      </div>
    {/each}
  </div>
</figure>

<style>
  figure {
    display: grid;
    padding: 0.6rem 0.7rem;
    border-radius: 0.8rem;
    background: var(--tile);
    font-size: 0.9375rem;
  }

  b {
    font-weight: 600;
  }

  .bands {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 3px;
    align-items: end;
    align-self: end;
    min-height: 6rem;
    font-size: 0.75rem;
    text-align: center;
  }

  i {
    display: block;
    min-height: 2px;
    border-radius: 4px 4px 0 0;
    background: var(--action);
  }

  .axis {
    color: var(--muted);
    font-size: 0.625rem;
    white-space: nowrap;
  }
</style>
