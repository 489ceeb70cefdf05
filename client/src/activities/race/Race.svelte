<script lang="ts">
  import type { RaceCommand } from '@gridhall/shared/activities/race/commands';
  import type { RaceCue } from '@gridhall/shared/activities/race/types';
  import { isShowing } from '@gridhall/shared/room/view';
  import { onMount, untrack } from 'svelte';
  import { raceText as t } from '../../i18n/generated/race';
  import { explainIfKnown } from '../../i18n/refusals';
  import type { RoomState } from '../../room/room-state.svelte';
  import RoomFrame from '../../room/RoomFrame.svelte';
  import { warnOfRefusals } from '../../room/warn-of-refusals';
  import { lazy, prefetch } from '../../ui/lazy';
  import LazyPage from '../../ui/LazyPage.svelte';
  import Preparing from './lobby/Preparing.svelte';
  import { modeOf, MODES } from './modes/mode-of';
  import { Runner } from './runner.svelte';
  import { loadStandings } from './track/load-standings';

  const loadLobby = lazy(() => import('./lobby/Lobby.svelte'));
  const loadResults = lazy(() => import('./results/Results.svelte'));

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
  onMount(() =>
    room.lateMoves.describeWith((late) => runner.mode.describeLate?.(late as RaceCommand[]) ?? null),
  );
  onMount(() =>
    prefetch(...MODES.map((mode) => modeOf({ mode }).track), loadStandings, loadResults, loadLobby),
  );
</script>

<RoomFrame {room} {phase} stage={phase === 'racing' ? 'playing' : 'waiting'}>
  <!-- Each try has a start of its own. -->
  {#key `${room.view.table.round} ${course?.startsAt}`}
    {#if phase === 'preparing' || (phase === 'lobby' && room.cup)}
      <Preparing {room} />
    {:else if phase === 'lobby' && seriesRound === 0}
      <LazyPage load={loadLobby} props={{ runner }} />
    {:else if phase === 'racing' && course}
      <LazyPage load={runner.mode.track} props={{ runner, course }} />
    {:else if latest}
      <!-- Also where a series waits, if its next board was cancelled or couldn't be made. -->
      <LazyPage load={loadResults} props={{ runner, latest }} />
    {/if}
  {/key}
</RoomFrame>
