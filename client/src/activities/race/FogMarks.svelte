<script lang="ts">
  import type { Survey } from '@gridhall/shared/activities/race/view-types';
  import { range } from '@gridhall/shared/core/lists';
  import { cellAt } from '@gridhall/shared/grid/cell';
  import type { Board } from '@gridhall/shared/traps/board';
  import Flag from '@lucide/svelte/icons/flag';
  import AtCell from '../../grid/AtCell.svelte';

  interface Props {
    board: Board;
    survey: Survey | null;
    flags: readonly number[];
    /** Where the token stands, and would hide the number. */
    at: number | null;
  }

  const { board, survey, flags, at }: Props = $props();
</script>

{#each range(board.tiles.length) as index (index)}
  {const count = $derived(survey?.counts[index])}
  {#if count !== undefined}
    {const isCovered = $derived(index === at || board.tiles[index] === 'trap')}
    <AtCell cell={cellAt(board.size, index)} raised={isCovered}>
      <b class={{ badge: isCovered, none: count === 0 }} data-count={index}>{count}</b>
    </AtCell>
  {:else if flags.includes(index)}
    <AtCell cell={cellAt(board.size, index)}>
      <span data-flag={index}><Flag size="100%" fill="var(--danger-soft)" /></span>
    </AtCell>
  {/if}
{/each}

<style>
  b {
    display: grid;
    place-items: center;
    width: 60%;
    height: 60%;
    color: var(--danger);
    font-size: calc(var(--cell) * 0.45);
    line-height: 1;
  }

  .none {
    color: var(--muted);
    font-weight: 400;
  }

  .badge {
    place-self: start end;
    width: 44%;
    height: 44%;
    border-radius: 50%;
    background: var(--card);
    box-shadow: 0 0 0 1.5px currentColor;
    font-size: calc(var(--cell) * 0.32);
    font-weight: 700;
  }

  span {
    display: grid;
    width: 56%;
    height: 56%;
    color: var(--danger);
  }
</style>
