<script lang="ts">
  import type { Refusal } from '@gridhall/shared/core/result';
  import type { MadeChallenge } from '@gridhall/shared/solo/puzzles';
  import Share from '@lucide/svelte/icons/share-2';
  import { shareText as t } from '../i18n/generated/share';
  import { explainIfKnown } from '../i18n/refusals';
  import { askRoom } from '../room/live-requests';
  import { sayRequestRefusal } from '../room/open-room';
  import type { RoomState } from '../room/room-state.svelte';
  import { messages } from '../ui/messages.svelte';
  import { noteSent } from './sent';
  import ShareDialog from './ShareDialog.svelte';

  const { room }: { room: RoomState } = $props();
  let dare = $state.raw<MadeChallenge | null>(null);
  let isAsking = $state(false);

  function warn(refusal: Refusal): void {
    messages.warn(explainIfKnown([t.refusals], refusal) ?? sayRequestRefusal(refusal));
  }

  async function share(): Promise<void> {
    if (isAsking) return;
    isAsking = true;
    const made = await askRoom<MadeChallenge>(room, 'challenge', { puzzle: room.solo?.puzzle });
    isAsking = false;
    if (!made.ok) return warn(made.refusal);
    noteSent(made.value.id);
    dare = made.value;
  }
</script>

<button class="button share" aria-busy={isAsking} onclick={share}><Share size={18} />{t.button}</button>
{#if dare}<ShareDialog {room} {dare} onclose={() => (dare = null)} />{/if}

<style>
  :global(.row) > .share {
    flex: 1 1 auto;
  }
</style>
