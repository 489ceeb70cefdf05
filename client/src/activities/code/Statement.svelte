<script lang="ts">
  import { TASKS } from '@gridhall/shared/tasks/tasks';
  import type { TaskId } from '@gridhall/shared/tasks/tracks';
  import { codeText as t } from '../../i18n/generated/code';
  import { trapBoardText } from '../../i18n/generated/frame';
  import { taskNames } from '../../i18n/generated/taskNames';
  import { feedback, starterText, tasks } from '../../i18n/generated/tasks';
  import Prose from './Prose.svelte';

  const { id, isPython }: { id: TaskId; isPython: boolean } = $props();
  const { args, form } = $derived(TASKS[id]);
  const shape = $derived(
    isPython
      ? t.returns[form]
      : `${starterText.format({ hasLine: args.length > 0, line: args.join(' ') })} ${feedback.forms[form]}`,
  );
</script>

<section class="card stack" aria-labelledby="task">
  <h2 id="task">{taskNames[id]}</h2>
  <p><Prose text={tasks[id].statement} /></p>
  <p class="hint"><Prose text={shape} /></p>
  {#if form === 'moves'}<p class="hint">{trapBoardText.letters}</p>{/if}
  {#key id}
    <details>
      <summary>{t.hint}</summary>
      <p class="note"><Prose text={tasks[id].hint} /></p>
    </details>
  {/key}
</section>

<style>
  section {
    --gap: 0.35rem;
    flex: none;
    padding: 0.8rem 1rem 0.5rem;
  }

  h2 {
    font-size: 1.3rem;
    font-weight: 700;
  }

  summary {
    width: fit-content;
    padding-block: 0.3rem;
    color: var(--action);
    font-weight: 500;
    cursor: pointer;
  }

  .note {
    margin-bottom: 0.4rem;
  }
</style>
