<script lang="ts">
  import { standingsOf } from '@gridhall/shared/activities/race/results/ranking';
  import Check from '@lucide/svelte/icons/check';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { MediaQuery } from 'svelte/reactivity';
  import { raceText as t } from '../../../i18n/generated/race';
  import { roomText } from '../../../i18n/generated/frame';
  import Leaders from '../../../room/round/Leaders.svelte';
  import type { Runner } from '../runner.svelte';

  const { runner }: { runner: Runner } = $props();
  const { room, table, cast, mode } = $derived(runner);
  const roomyScreen = new MediaQuery('(min-width: 44rem) and (min-height: 30rem)');
</script>

<Leaders
  standings={standingsOf(table.racers, mode.compare)}
  me={room.me.id}
  who={(member) => ({ look: cast(member).look, name: cast(member)[roomyScreen.current ? 'label' : 'short'] })}
  layout={roomyScreen.current ? 'column' : 'line'}
>
  {#snippet children({ member, score })}
    {#if table.racers.find((racer) => racer.member === member)?.isFinished}
      <Check
        size={16}
        color="var(--good)"
        role="img"
        aria-label={mode.revealsAtEnd ? t.plan.isReady : t.finished}
      />
    {:else if cast(member).isAway}
      <WifiOff size={15} role="img" aria-label={roomText.people.away} />
    {:else if mode.revealsAtEnd}
      <Ellipsis size={16} color="var(--muted)" />
    {/if}
    {#if !mode.revealsAtEnd}<b>{score}</b>{/if}
  {/snippet}
</Leaders>
