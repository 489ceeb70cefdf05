<script lang="ts">
  import { MAX_CLASS_NAME_LENGTH } from '@gridhall/shared/desk/limits';
  import { deskText } from '../../i18n/generated/desk';
  import { teachingText } from '../../i18n/generated/teaching';
  import { router } from '../../router.svelte';
  import AskingButton from '../../ui/AskingButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import LiveField from '../../ui/LiveField.svelte';
  import type { Desk } from '../desk.svelte';
  import LinkDialog from '../LinkDialog.svelte';
  import type { ClassProps } from './open-class.svelte';

  const { desk, open, record, onclose }: ClassProps & { desk: Desk; onclose: () => void } = $props();
  const t = $derived(deskText.classSettings);
  let invitation = $state('');

  async function rename(name: string): Promise<void> {
    if (name.trim() === '') return;
    await open.change('change-class', { name });
    await desk.refresh();
  }

  async function leave(asked: Promise<unknown>): Promise<void> {
    if ((await asked) !== undefined) router.go('desk', { replace: true });
  }
</script>

<Dialog title={deskText.class.settings} {onclose}>
  <label class="labelled">
    {deskText.newClass.label}<LiveField
      value={record.name}
      maxlength={MAX_CLASS_NAME_LENGTH}
      onsave={rename}
    />
  </label>
  <label class="check">
    <input
      type="checkbox"
      checked={record.showsPlaces}
      onchange={() => open.change('change-class', { showsPlaces: !record.showsPlaces })}
    />
    {teachingText.settings.showsPlaces.name}
  </label>
  {#each record.coTeachers as { id, name, isMe } (id)}
    <div class="row">
      <p class="grow">{t.coTeacher} <bdi>{name}</bdi></p>
      {#if isMe}
        <AskingButton
          class="button small"
          ask={t.leaving}
          loss={() => t.leavingLoss}
          onact={() => leave(desk.change('remove-teacher', { classId: record.id, teacher: id }))}
        >
          {t.leaving.deed}
        </AskingButton>
      {:else if record.isOwner}
        <AskingButton
          class="button small"
          ask={t.removing}
          loss={() => t.removingLoss({ name })}
          onact={() => open.change('remove-teacher', { teacher: id })}
        >
          {t.remove}
        </AskingButton>
      {/if}
    </div>
  {/each}
  {#if record.isOwner}
    <button
      class="button"
      onclick={async () => (invitation = (await open.change('invite-teacher', {}))?.secret ?? '')}
    >
      {t.inviting.title}
    </button>
    <AskingButton
      class="button danger"
      ask={t.deleting}
      loss={() => t.deletingLoss({ pupils: record.pupils.length, sittings: record.sittings.length })}
      onact={() => leave(desk.change('delete-class', { classId: record.id }))}
    >
      {t.delete}
    </AskingButton>
  {/if}
</Dialog>
{#if invitation}<LinkDialog
    {...t.inviting}
    fragment="invite={invitation}"
    onclose={() => (invitation = '')}
  />{/if}
