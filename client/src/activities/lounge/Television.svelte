<script lang="ts">
  import { partyText } from '../../i18n/generated/party';
  import type { RoomState } from '../../room/room-state.svelte';
  import { BASE } from '../../router.svelte';
  import AskingButton from '../../ui/AskingButton.svelte';
  import Picture from '../../ui/Picture.svelte';

  /** The way to the big-screen view. A host opens it in another tab, and anyone else gives up their seat for it. */
  const { room }: { room: RoomState } = $props();
  const t = $derived(partyText.television);
  const { id, role } = $derived(room.me);
</script>

<div>
  {#if role === 'host'}
    <a class="button small" href="{BASE}r/{room.view.room.code}/projector" target="_blank">
      <Picture name="television" />{t.open}
    </a>
  {:else if role === 'player'}
    <AskingButton
      class="button small"
      ask={t.ask}
      loss={() => t.loss}
      onact={() => room.session.send({ type: 'set-role', member: id, role: 'spectator' })}
    >
      <Picture name="television" />{t.become}
    </AskingButton>
  {/if}
</div>

<style>
  div {
    text-align: center;
  }

  /* A phone is no television. */
  @media (width < 44rem) {
    div {
      display: none;
    }
  }
</style>
