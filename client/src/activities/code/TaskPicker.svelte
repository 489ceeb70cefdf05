<script lang="ts">
  import { TRACK_NAMES, trackOf, type Track } from '@gridhall/shared/tasks/tracks';
  import Check from '@lucide/svelte/icons/check';
  import { codeText as t } from '../../i18n/generated/code';
  import { taskNames, tracks } from '../../i18n/generated/taskNames';
  import type { Workbench } from './workbench.svelte';

  const { bench }: { bench: Workbench } = $props();
  const { tasks } = $derived(bench.table);
  const track = $derived(trackOf(bench.id));
  const tracksSet = $derived(TRACK_NAMES.filter((one) => tasksOf(one).length > 0));

  const isPassed = (id: (typeof tasks)[number]): boolean => bench.seat.tries[id]?.isPassed ?? false;

  function tasksOf(one: Track): typeof tasks {
    return tasks.filter((id) => trackOf(id) === one);
  }

  function turnToTrack(one: Track): void {
    const own = tasksOf(one);
    bench.turnTo(own.find((id) => !isPassed(id)) ?? own[0] ?? bench.id);
  }
</script>

<nav class="row wrap" aria-label={t.tasks}>
  {#if tracksSet.length > 1}
    <select
      class="field"
      aria-label={t.track}
      value={track}
      onchange={({ currentTarget }) => turnToTrack(currentTarget.value as Track)}
    >
      {#each tracksSet as one (one)}<option value={one}>{tracks[one]}</option>{/each}
    </select>
  {:else}
    <b>{tracks[track]}</b>
  {/if}
  <ol class="row">
    {#each tasksOf(track) as id, index (id)}
      <li>
        <button
          class={{ passed: isPassed(id) }}
          title={taskNames[id]}
          aria-label={t.taskButton({ number: index + 1, name: taskNames[id], isPassed: isPassed(id) })}
          aria-current={id === bench.id ? 'step' : undefined}
          onclick={() => bench.turnTo(id)}
        >
          {#if isPassed(id)}<Check size={18} strokeWidth={3} />{:else}{index + 1}{/if}
        </button>
      </li>
    {/each}
  </ol>
</nav>

<style>
  select {
    width: auto;
    font-weight: 600;
  }

  ol {
    gap: 0.35rem;
    padding: 0.25rem;
  }

  button {
    display: grid;
    place-items: center;
    width: 2.1rem;
    height: 2.1rem;
    border-radius: 50%;
    background: var(--tile-alt);
    font-weight: 600;
  }

  [aria-current] {
    background: var(--action);
    color: var(--on-action);
  }

  .passed {
    background: var(--green);
    color: #fff;
  }

  .passed[aria-current] {
    box-shadow:
      0 0 0 2px var(--paper),
      0 0 0 4px var(--action);
  }

  @media (max-width: 34rem) {
    nav,
    select {
      width: 100%;
    }
  }
</style>
