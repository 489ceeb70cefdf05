<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CloudUpload from '@lucide/svelte/icons/cloud-upload';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { roomText } from '../i18n/generated/frame';
  import type { RoomState } from './room-state.svelte';

  const ICONS = { saved: Check, saving: CloudUpload, reconnecting: WifiOff };

  const { room }: { room: RoomState } = $props();
  const status = $derived(room.status === 'saved' || room.status === 'saving' ? room.status : 'reconnecting');
  const Icon = $derived(ICONS[status]);
</script>

<p class="row hint {status}" data-status={status}>
  <Icon size={16} /><span class="clip">{roomText.status[status]}</span>
</p>

<style>
  p {
    gap: 0.3rem;
    min-width: 1rem;
  }

  .reconnecting {
    color: var(--danger);
  }

  /* There is room for only part of a word, so the icon speaks. A banner tells of a lost connection. */
  @media (width < 22rem) {
    span {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
    }
  }

  @media (width < 28rem) {
    .reconnecting span {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
    }
  }
</style>
