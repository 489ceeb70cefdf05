<script lang="ts">
  import type { RaceCommand } from '@gridhall/shared/activities/race/commands';
  import type { RaceCue } from '@gridhall/shared/activities/race/types';
  import { explainIfKnown } from '@gridhall/shared/core/result';
  import { isShowing } from '@gridhall/shared/room/view';
  import { onMount, untrack } from 'svelte';
  import { raceText as t } from '../../i18n/race';
  import type { RoomState } from '../../room/room-state.svelte';
  import RoomFrame from '../../room/RoomFrame.svelte';
  import { warnOfRefusals } from '../../room/warn-of-refusals';
  import { lazy, prefetch } from '../../ui/lazy';
  import LazyPage from '../../ui/LazyPage.svelte';
  import Lobby from './Lobby.svelte';
  import Preparing from './Preparing.svelte';
  import { Runner } from './runner.svelte';
  import Track from './Track.svelte';

  const loadResults = lazy(() => import('./Results.svelte'));

  const { room }: { room: RoomState } = $props();
  const runner = new Runner(untrack(() => room));
  const { phase, course, seriesRound } = $derived(runner.table);
  const latest = $derived(runner.seat.records.at(-1));

  onMount(() =>
    room.session.on({
      change: () => runner.onChange(),
      cue: (cue) => isShowing(room.view, 'race') && runner.onCue(cue as RaceCue),
    }),
  );
  onMount(() => warnOfRefusals(room, (refusal) => explainIfKnown([t.refusals], refusal)));
  // Each key pressed in Plan is a command, so a count of them would mean nothing.
  onMount(() =>
    room.lateMoves.describeWith((late) =>
      (late as RaceCommand[]).every(({ type }) => type === 'plan') ? t.plan.tooLate : null,
    ),
  );
  onMount(() => prefetch(loadResults));
</script>

<RoomFrame {room} {phase}>
  {#key room.view.table.round}
    {#if phase === 'preparing'}
      <Preparing {room} />
    {:else if phase === 'lobby' && seriesRound === 0}
      <Lobby {runner} />
    {:else if phase === 'racing' && course}
      <Track {runner} {course} />
    {:else if latest}
      <!-- Also where a series waits, if its next board was cancelled or couldn't be made. -->
      <LazyPage load={loadResults} props={{ runner, latest }} />
    {/if}
  {/key}
</RoomFrame>
