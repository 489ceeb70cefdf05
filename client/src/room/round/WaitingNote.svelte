<script lang="ts">
  import { roomText } from '../../i18n/generated/frame';
  import type { RoomState } from '../room-state.svelte';

  /** In place of a Start button, for someone who can't press it. */
  const { room }: { room: RoomState } = $props();
  const host = $derived(room.present.find(({ role }) => role === 'host'));
</script>

{#if room.cup}
  <p class="note">{roomText.cupGoesOn}</p>
{:else if !room.classroom && (host || room.me.role === 'player')}
  <p class="note">{host ? roomText.waitingFor({ name: room.nameOf(host.id) }) : roomText.hostAway}</p>
{/if}

<style>
  p {
    background: var(--action-soft);
    text-align: center;
  }
</style>
