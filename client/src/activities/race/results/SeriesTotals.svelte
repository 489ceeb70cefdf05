<script lang="ts">
  import type { RoundRecord, Standing } from '@gridhall/shared/activities/race/types';
  import { resultsText as t } from '../../../i18n/generated/raceLobby';
  import Avatar from '../../../ui/Avatar.svelte';
  import type { Cast } from '../../../room/cast';

  interface Props {
    cast: Cast;
    /** The series so far, oldest first. */
    series: readonly RoundRecord[];
    totals: readonly Standing[];
  }

  const { cast, series, totals }: Props = $props();
  const satOut = $derived(series.some(({ standings }) => standings.length < totals.length));
</script>

<div class="card">
  <table>
    <caption>{t.totals}</caption>
    <thead class="hint">
      <tr>
        <th scope="col" rowspan="2" class="name">{t.columns.racer}</th>
        <th scope="colgroup" colspan={series.length} class="rounds">{t.columns.round}</th>
        <th scope="col" rowspan="2">{t.columns.total}</th>
      </tr>
      <tr>
        {#each series as { number }, index (number)}<th scope="col">{index + 1}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each totals as { member, score } (member)}
        <tr>
          <th scope="row" class="name">
            <span class="row">
              <Avatar of={cast(member).look} size="1.4rem" /><bdi class="clip">{cast(member).short}</bdi>
            </span>
          </th>
          {#each series as { number, standings } (number)}
            <td class="hint">{standings.find((standing) => standing.member === member)?.score ?? '–'}</td>
          {/each}
          <td><b data-total={member}>{score}</b></td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if satOut}<p class="hint">{t.satOut}</p>{/if}
</div>

<style>
  .card {
    padding: 0.6rem 0.9rem;
  }

  table {
    width: 100%;
    border-spacing: 0 0.2rem;
  }

  caption {
    font-weight: 600;
    text-align: start;
  }

  th,
  td {
    padding-inline-start: min(0.9rem, 2vw);
    font-weight: 400;
    text-align: end;
  }

  thead th {
    line-height: 1;
    vertical-align: bottom;
  }

  .rounds {
    text-align: end;
  }

  .name {
    width: 100%;
    max-width: 0;
    padding-inline-start: 0;
    text-align: start;
  }
</style>
