<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { deletingText as t } from '../../i18n/generated/dialogs';
  import AskingButton from '../../ui/AskingButton.svelte';
  import type { RoomState } from '../room-state.svelte';

  const { room }: { room: RoomState } = $props();
  const { button, ask } = $derived(room.classroom ? t.class : t.room);
</script>

<AskingButton
  class="button danger"
  ask={{ title: ask, deed: t.confirm }}
  loss={() => t.loss}
  onact={() => room.session.send({ type: 'delete' })}
>
  <Trash size={18} />{button}
</AskingButton>
