<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { deviceStorage } from '../../device/storage';
  import { codeText as t } from '../../i18n/generated/code';
  import { explainIfKnown } from '../../i18n/refusals';
  import type { RoomState } from '../../room/room-state.svelte';
  import RoomFrame from '../../room/RoomFrame.svelte';
  import RoundTimer from '../../room/round/RoundTimer.svelte';
  import { TableClock } from '../../room/table-clock.svelte';
  import { warnOfRefusals } from '../../room/warn-of-refusals';
  import { lazy } from '../../ui/lazy';
  import LazyPart from '../../ui/LazyPart.svelte';
  import Feedback from './feedback/Feedback.svelte';
  import RoundNotes from './RoundNotes.svelte';
  import Statement from './Statement.svelte';
  import TaskPicker from './TaskPicker.svelte';
  import PasteWay from './ways/PasteWay.svelte';
  import TerminalWay from './ways/TerminalWay.svelte';
  import { WAYS, type Way } from './ways/ways';
  import { Workbench } from './workbench.svelte';

  const loadPython = lazy(() => import('./ways/PythonWay.svelte'));

  const { room }: { room: RoomState } = $props();
  const bench = new Workbench(untrack(() => room));
  const clock = new TableClock(untrack(() => room));
  const { endsAt } = $derived(bench.seat);
  let way = $state(deviceStorage.get<Way>('way-to-run') ?? 'python');

  function choose(chosen: Way): void {
    way = chosen;
    deviceStorage.set('way-to-run', way);
  }

  onMount(() => warnOfRefusals(room, (refusal) => explainIfKnown([t.refusals], refusal)));
</script>

<RoomFrame {room}>
  <div class="desk" data-task={bench.id}>
    <div class="bar row wrap spread">
      <TaskPicker {bench} />
      <div class="row">
        {#if endsAt !== null && !bench.table.isOver}<RoundTimer seconds={clock.secondsUntil(endsAt)} />{/if}
        <select
          class="field"
          aria-label={t.way}
          value={way}
          onchange={({ currentTarget }) => choose(currentTarget.value as Way)}
        >
          {#each WAYS as one (one)}<option value={one}>{t.ways[one]}</option>{/each}
        </select>
      </div>
    </div>
    <div class="stack work">
      <RoundNotes {bench} />
      <Statement id={bench.id} isPython={way === 'python'} />
      {#if way === 'python'}
        <LazyPart load={loadPython} props={{ bench, onway: choose }} />
      {:else if way === 'terminal'}
        <TerminalWay {bench} />
      {:else}
        {#key bench.id}<PasteWay {bench} />{/key}
      {/if}
    </div>
    <Feedback {bench} />
  </div>
</RoomFrame>

<style>
  .desk {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    width: 100%;
    max-width: 100rem;
    margin-inline: auto;
    padding: 0.6rem 0.75rem 1rem;
  }

  select {
    width: auto;
    max-width: 100%;
  }

  @media (max-width: 34rem) {
    .bar > .row,
    select {
      flex: 1;
    }
  }

  @media (min-width: 56rem) and (min-height: 34rem) {
    .desk {
      flex: 1;
      grid-template: auto minmax(0, 1fr) / minmax(0, 11fr) minmax(0, 9fr);
      gap: 0.6rem 1.25rem;
      min-height: 0;
      padding-inline: 1.25rem;
    }

    .bar {
      grid-column: 1 / -1;
    }

    /* The padding leaves room for focus rings. */
    .work {
      margin: -0.35rem;
      padding: 0.35rem;
      overflow: hidden auto;
    }
  }
</style>
