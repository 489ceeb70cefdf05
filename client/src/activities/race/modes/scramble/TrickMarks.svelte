<script lang="ts">
  import { giftOnArrival } from '@gridhall/shared/activities/race/modes/scramble/foresight';
  import type { TricksView } from '@gridhall/shared/activities/race/view-types';
  import { cellAt } from '@gridhall/shared/grid/cell';
  import AtCell from '../../../../grid/AtCell.svelte';
  import Picture from '../../../../ui/Picture.svelte';
  import Banana from '../Banana.svelte';
  import type { ScramblePlay } from './play';

  const { play, now }: { play: ScramblePlay; now: number } = $props();
  const { runner } = $derived(play);
  const { size } = $derived(play.course.board);
  const { traps = [], powers = [] } = $derived(runner.table.tricks ?? {}) as Partial<TricksView>;
  const arrival = $derived(runner.arrival(now));
  const gift = $derived(giftOnArrival(runner.table.tricks, arrival, runner.own?.member ?? null));
</script>

{#each traps as { cell, by, armsAt } (cell)}
  {const { look, isMe } = $derived(runner.cast(by))}
  <Banana
    {size}
    {cell}
    colour={look.colour}
    state={isMe || now < armsAt || !runner.own ? 'own' : 'faded'}
    isUnderfoot={cell === runner.table.racers.find(({ member }) => member === by)?.at}
  />
{/each}
{#if gift}
  <AtCell cell={cellAt(size, gift.cell)}>
    <span class={['gift', { coming: gift.at > arrival }]} data-gift={gift.cell}>
      <Picture name="gift" size="100%" />
    </span>
  </AtCell>
{/if}
{#each powers.filter(({ until }) => (until ?? Infinity) > now) as { member, power } (`${member} ${power}`)}
  {const at = $derived(runner.table.racers.find((racer) => racer.member === member)?.at ?? null)}
  {#if at !== null}
    <AtCell cell={cellAt(size, at)} glides raised>
      <span class="power {power}" data-power={power}><Picture name={power} size="48%" /></span>
    </AtCell>
  {/if}
{/each}

<style>
  .gift {
    display: grid;
    width: 76%;
    height: 76%;
    transition:
      transform 200ms,
      opacity 200ms;
    animation: wiggle 900ms infinite;
  }

  .coming {
    opacity: 0.5;
    transform: scale(0.5);
    animation: none;
  }

  .power {
    display: grid;
    place-items: end;
    width: 112%;
    height: 112%;
    border: calc(var(--cell) * 0.07) solid #ffe27a;
    border-radius: 50%;
  }

  .shield {
    place-items: end start;
    border-color: #a5dcff;
  }

  @keyframes wiggle {
    20% {
      transform: rotate(-10deg) scale(1.08);
    }
    40% {
      transform: rotate(10deg) scale(1.08);
    }
    60% {
      transform: none;
    }
  }
</style>
