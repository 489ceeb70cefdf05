<script lang="ts">
  import type { CodeRound } from '@gridhall/shared/activities/code/round-kind';
  import { TASK_IDS, TRACK_NAMES, TRACKS, type TaskId } from '@gridhall/shared/tasks/tracks';
  import RoundChoice from '../../../classroom/lesson/RoundChoice.svelte';
  import { lecturerText as t, taskNames, tracks } from '../../../i18n/generated/taskNames';
  import type { FieldsProps } from '../../card';

  const { round, onchange }: FieldsProps<CodeRound> = $props();
  const has = (id: TaskId): boolean => round.tasks.includes(id);

  function toggle(chosen: TaskId): void {
    onchange({ ...round, tasks: TASK_IDS.filter((id) => has(id) !== (id === chosen)) });
  }
</script>

<RoundChoice
  label={t.kind}
  value={round.isContest ? 'contest' : 'tasks'}
  options={Object.entries(t.kinds)}
  onchange={(kind) => onchange({ ...round, isContest: kind === 'contest' })}
/>
{#if !round.isContest}
  <div class="tracks">
    {#each TRACK_NAMES as track (track)}
      <fieldset>
        <legend>{tracks[track]}</legend>
        {#each TRACKS[track] as id (id)}
          <label class="check">
            <input
              type="checkbox"
              checked={has(id)}
              disabled={has(id) && round.tasks.length === 1}
              onchange={() => toggle(id)}
            />{taskNames[id]}
          </label>
        {/each}
      </fieldset>
    {/each}
  </div>
{/if}

<style>
  .tracks {
    display: grid;
    flex-basis: 100%;
    grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
    gap: 0.5rem;
    order: 1;
    font-size: 0.875rem;
  }

  legend {
    font-size: inherit;
  }
</style>
