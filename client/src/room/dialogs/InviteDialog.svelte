<script lang="ts">
  import { spacedCode } from '@gridhall/shared/room/code';
  import { common, roomText } from '../../i18n/generated/frame';
  import { inviteText as t } from '../../i18n/generated/dialogs';
  import { BASE } from '../../router.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { fetchAddress } from '../invitation';
  import PlayLinks from './PlayLinks.svelte';
  import type { RoomState } from '../room-state.svelte';

  const { room, onclose }: { room: RoomState; onclose: () => void } = $props();
  const { locked } = $derived(room.view.room);
  const code = $derived(room.codeToGive);
</script>

<Dialog title={roomText.invite.title} {onclose}>
  {#await fetchAddress(BASE)}
    <p class="hint">{common.loading}</p>
  {:then { base, audience }}
    {const isReachable = $derived(audience !== 'this-computer')}
    <div class="stack card-face">
      {#if isReachable}<QrCode text="{base}r/{code}" label={t.qr} />{/if}
      <p class="code"><span class="for-readers">{t.code}:</span> <bdi>{spacedCode(code)}</bdi></p>
      {#if isReachable}<p class="hint">{t.typeAt({ host: base.replace(/^https?:\/\/|\/$/g, '') })}</p>{/if}
    </div>
    {#if isReachable}
      <CopyField label={t.link} value="{base}r/{code}" />
    {:else}
      <p class="note problem">{t.unreachable}</p>
    {/if}
    {#if audience === 'same-network'}<p class="note">{t.sameNetwork}</p>{/if}
    {#if locked}<p class="note problem">{t.locked}</p>{/if}
  {/await}
  {#if !room.classroom}<PlayLinks {room} />{/if}
</Dialog>

<style>
  .card-face {
    gap: 0.25rem;
    align-items: center;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .code {
    font-size: 2.25rem;
    font-weight: 700;
    letter-spacing: 0.08em;
  }
</style>
