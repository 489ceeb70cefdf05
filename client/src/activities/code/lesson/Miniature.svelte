<script lang="ts">
  import type { Progress } from '@gridhall/shared/activities/code/types';
  import type { TaskId } from '@gridhall/shared/tasks/tracks';
  import { lecturerText as t, taskNames } from '../../../i18n/generated/taskNames';
  import type { MiniatureProps } from '../../card';

  const { data, players }: MiniatureProps = $props();
  const { task, tries } = $derived(players[0]?.detail as Progress);
</script>

<span class="stack">
  <span class="row wrap dots">
    {#each data as TaskId[] as id (id)}<i class={{ passed: tries[id]?.isPassed, now: id === task }}
      ></i>{/each}
  </span>
  <span class="clip">{taskNames[task]}</span>
  <span class="hint">{t.tries({ tries: tries[task]?.count ?? 0 })}</span>
</span>

<style>
  .stack {
    --gap: 0.15rem;
    font-size: 0.875rem;
    text-align: start;
  }

  .dots {
    gap: 0.3rem;
    padding: 0.2rem;
  }

  i {
    width: 0.8rem;
    height: 0.8rem;
    border: 1px solid var(--muted);
    border-radius: 50%;
  }

  .passed {
    border-color: var(--good);
    background: var(--good);
  }

  .now {
    box-shadow:
      0 0 0 1px var(--card),
      0 0 0 3px var(--action);
  }
</style>
