<script lang="ts">
  import { meanOf } from '@gridhall/shared/desk/headings';
  import type { Grade, ListedSitting } from '@gridhall/shared/desk/views';
  import { sayDate } from '../../i18n/formats';
  import { deskText } from '../../i18n/generated/desk';
  import AskingButton from '../../ui/AskingButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { enterAsHost } from '../enter';
  import DueField from './DueField.svelte';
  import type { OpenClass } from './open-class.svelte';

  interface Props {
    open: OpenClass;
    sitting: ListedSitting;
    grades: readonly Grade[];
    onclose: () => void;
  }

  const { open, sitting, grades, onclose }: Props = $props();
  const t = $derived(deskText.sitting);
  const { id, code, dueAt } = $derived(sitting);
  const marked = $derived(grades.filter(({ percent }) => percent !== null).length);
</script>

<Dialog title={sitting.title} {onclose}>
  <p class="hint">{sayDate(sitting.setAt)}</p>
  <p>{t.summary({ marked, pupils: grades.length, mean: meanOf(grades) ?? 0 })}</p>
  {#if code}
    <button class="button primary" onclick={() => enterAsHost(code)}>{t.open}</button>
    {#if dueAt !== null}
      <DueField {open} sitting={id} pupil={null} {dueAt} />
      {#if dueAt > Date.now()}
        <AskingButton
          class="button"
          ask={t.closing}
          loss={() => t.closingLoss}
          onact={() => open.change('set-due', { sitting: id, pupil: null, dueAt: Date.now() })}
        >
          {t.close}
        </AskingButton>
      {/if}
    {/if}
  {:else}
    <p class="hint">{t.expired}</p>
  {/if}
  <AskingButton
    class="button danger"
    ask={t.deleting}
    loss={() => t.deletingLoss({ marked })}
    onact={() => open.change('delete-sitting', { sitting: id })}
  >
    {t.delete}
  </AskingButton>
</Dialog>
