<script lang="ts">
  import { codeText as t } from '../../i18n/generated/code';
  import AskingButton from '../../ui/AskingButton.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import type { Workbench } from './workbench.svelte';

  /** What a class adds to the tasks: a contest's one entry, homework's way on, and the end of the round. */
  const { bench }: { bench: Workbench } = $props();
  const { tasks, contest, isOver } = $derived(bench.table);
  const { tries, entry } = $derived(bench.seat);
  const passed = $derived(tasks.filter((id) => tries[id]?.isPassed).length);
  const isHomework = $derived(bench.room.classroom?.phase === 'homework' && bench.room.isPupil);
</script>

{#if contest}
  <div class="note stack" role="status">
    {#if entry}
      <p><b>{t.contest.entered({ ...entry, par: contest.par })}</b> {isOver ? '' : t.contest.wait}</p>
    {:else if isOver}
      <p>{t.contest.missed}</p>
    {:else}
      <p>{t.contest.rule}</p>
      <Segmented
        bare
        label={t.contest.kind}
        options={[
          [false, t.contest.practice],
          [true, t.contest.entry],
        ]}
        value={bench.wantsEntry}
        onchange={(value) => (bench.wantsEntry = value)}
      />
    {/if}
  </div>
{:else if passed === tasks.length}
  <p class="note" role="status">{t.allPassed({ tasks: passed })}</p>
{:else if isOver}
  <p class="note" role="status">{t.over({ passed, tasks: tasks.length })}</p>
{:else if isHomework}
  <div class="row spread">
    <p class="hint">{t.homework.soFar({ passed, tasks: tasks.length })}</p>
    <AskingButton
      class="button small"
      ask={t.homework.ask}
      loss={() => t.homework.loss({ left: tasks.length - passed })}
      onact={() => bench.room.session.play({ type: 'finish' })}
    >
      {t.homework.giveUp}
    </AskingButton>
  </div>
{/if}
