<script lang="ts">
  import type { Grade, ListedSitting, Pupil } from '@gridhall/shared/desk/views';
  import { untrack } from 'svelte';
  import { deskText } from '../../i18n/generated/desk';
  import Dialog from '../../ui/Dialog.svelte';
  import { sayGrade } from '../grades';
  import DueField from './DueField.svelte';
  import type { OpenClass } from './open-class.svelte';

  /** One pupil in one sitting: the teacher's own mark, and more time for homework. */
  interface Props {
    open: OpenClass;
    sitting: ListedSitting;
    pupil: Pupil;
    grade: Grade;
    onclose: () => void;
  }

  const { open, sitting, pupil, grade, onclose }: Props = $props();
  const t = $derived(deskText.marks);
  const { played, ...own } = $derived(grade);
  let typed = $state(untrack(() => grade.percent));

  async function override(percent: number | null, event?: Event): Promise<void> {
    event?.preventDefault();
    if ((await open.change('override', { sitting: sitting.id, pupil: pupil.id, percent })) !== undefined)
      onclose();
  }
</script>

<Dialog title="{pupil.name}: {sitting.title}" {onclose}>
  <p>{t.played({ grade: sayGrade(sitting, played === undefined ? own : { ...own, percent: played }) })}</p>
  <form class="row" onsubmit={(event) => override(typed, event)}>
    <label class="labelled grow">
      {t.own}<input class="field" type="number" min="0" max="100" required bind:value={typed} />
    </label>
    <button class="button primary">{t.giveOwn}</button>
  </form>
  {#if played !== undefined}<button class="button" onclick={() => override(null)}>{t.dropOwn}</button>{/if}
  {#if sitting.dueAt !== null && sitting.code}
    <DueField
      {open}
      sitting={sitting.id}
      pupil={pupil.id}
      dueAt={Math.max(sitting.dueAt, grade.until ?? 0)}
      least={sitting.dueAt}
    />
  {/if}
</Dialog>

<style>
  form {
    align-items: end;
  }
</style>
