<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { deletingText as t } from '../../i18n/generated/dialogs';
  import Confirm from '../../ui/Confirm.svelte';
  import type { RoomState } from '../room-state.svelte';

  const { room }: { room: RoomState } = $props();
  const { button, ask } = $derived(room.classroom ? t.class : t.room);
  let isAsking = $state(false);
</script>

<button class="button danger" onclick={() => (isAsking = true)}><Trash size={18} />{button}</button>
{#if isAsking}
  <Confirm
    title={ask}
    loss={t.loss}
    deed={t.confirm}
    onconfirm={() => room.session.send({ type: 'delete' })}
    onclose={() => (isAsking = false)}
  />
{/if}
