<script lang="ts">
  import { untrack } from 'svelte';
  import { tapText as t } from '../../i18n/generated/tap';
  import { followActivity } from '../../room/follow-activity';
  import type { RoomState } from '../../room/room-state.svelte';
  import RoomFrame from '../../room/RoomFrame.svelte';

  const { room }: { room: RoomState } = $props();
  const view = followActivity(
    untrack(() => room),
    'tap',
  );
  const { left } = $derived(view().seat.view);
</script>

<RoomFrame {room}>
  <p>{t.total(view().table.view)}</p>
  <button class="button" disabled={left === 0} onclick={() => room.session.play({ type: 'tap' })}>
    {t.press({ left })}
  </button>
</RoomFrame>
