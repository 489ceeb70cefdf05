<script lang="ts">
  import { knownBoard } from '@gridhall/shared/activities/race/walking/predict-step';
  import { range } from '@gridhall/shared/core/lists';
  import { cellAt } from '@gridhall/shared/grid/cell';
  import Flag from '@lucide/svelte/icons/flag';
  import AtCell from '../../../../grid/AtCell.svelte';
  import type { FogPlay } from './play.svelte';

  const { play }: { play: FogPlay } = $props();
  const { own } = $derived(play.runner);
  const board = $derived(knownBoard(play.course.board, own));
</script>

{#each range(board.tiles.length) as index (index)}
  {const count = $derived(own?.survey?.counts[index])}
  {#if count !== undefined}
    {const isCovered = $derived(index === own?.at || board.tiles[index] === 'trap')}
    <AtCell cell={cellAt(board.size, index)} raised={isCovered}>
      <b class={{ badge: isCovered, none: count === 0 }} data-count={index}>{count}</b>
    </AtCell>
  {:else if own?.flags.includes(index)}
    <AtCell cell={cellAt(board.size, index)}>
      <span data-flag={index}><Flag size="100%" fill="#e5382b" /></span>
    </AtCell>
  {/if}
{/each}

<style>
  b {
    display: grid;
    place-items: center;
    width: 60%;
    height: 60%;
    border-radius: 50%;
    background: #fff;
    color: #b42318;
    font-size: calc(var(--cell) * 0.42);
    line-height: 1;
  }

  .none {
    color: #5d6377;
    font-weight: 400;
  }

  .badge {
    place-self: start end;
    width: 44%;
    height: 44%;
    border-radius: 50%;
    box-shadow: 0 0 0 1.5px currentColor;
    font-size: calc(var(--cell) * 0.32);
    font-weight: 700;
  }

  span {
    display: grid;
    width: 56%;
    height: 56%;
    color: #fff;
  }
</style>
