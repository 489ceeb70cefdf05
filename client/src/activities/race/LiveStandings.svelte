<script lang="ts">
  import { standingsOf } from '@gridhall/shared/activities/race/ranking';
  import Check from '@lucide/svelte/icons/check';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { MediaQuery } from 'svelte/reactivity';
  import { raceText as t } from '../../i18n/race';
  import { roomText } from '../../i18n/room';
  import Leaders from '../../room/Leaders.svelte';
  import type { Runner } from './runner.svelte';

  const { runner }: { runner: Runner } = $props();
  const { room, table, cast } = $derived(runner);
  const { mode } = $derived(table.settings);
  const roomyScreen = new MediaQuery('(min-width: 44rem) and (min-height: 30rem)');
</script>

<Leaders
  standings={standingsOf(mode, table.racers)}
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
        aria-label={mode === 'plan' ? t.plan.isReady : t.finished}
      />
    {:else if cast(member).isAway}
      <WifiOff size={15} role="img" aria-label={roomText.people.away} />
    {:else if mode === 'plan'}
      <Ellipsis size={16} color="var(--muted)" />
    {/if}
    {#if mode !== 'plan'}<b>{score}</b>{/if}
  {/snippet}
</Leaders>
