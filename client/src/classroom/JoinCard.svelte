<script lang="ts">
  import { isPupil } from '@gridhall/shared/room/class/state';
  import { spacedCode } from '@gridhall/shared/room/code';
  import Lock from '@lucide/svelte/icons/lock';
  import { inviteText } from '../i18n/generated/dialogs';
  import { teachingText } from '../i18n/generated/teaching';
  import { fetchAddress } from '../room/invitation';
  import type { RoomState } from '../room/room-state.svelte';
  import { BASE } from '../router.svelte';
  import QrCode from '../ui/QrCode.svelte';

  /** The address, code and QR code. Its sizes follow its font size, so a projector can enlarge it whole. */
  const { room }: { room: RoomState } = $props();
  const t = $derived(teachingText.door);
  const { locked } = $derived(room.view.room);
  const code = $derived(room.codeToGive);
  const pupils = $derived(room.members.filter(isPupil));
  const here = $derived(pupils.filter(({ present }) => present).length);
</script>

<section class="card stack" aria-label={t.label}>
  {#await fetchAddress(BASE) then { base, audience }}
    {#if audience === 'this-computer'}
      <p class="note problem">{inviteText.unreachable}</p>
    {:else}
      <QrCode text="{base}r/{code}" label={inviteText.qr} />
      <p class="address">
        <span>{t.goTo}</span>
        {base.replace(/^https?:\/\/|\/$/g, '')} <span>{t.andType}</span>
      </p>
    {/if}
  {/await}
  <p class="code" data-code={code}><bdi>{spacedCode(code)}</bdi></p>
  <p class="row count">
    {#if locked}<Lock size="1em" />{t.locked} ·
    {/if}{t.here({ here, away: pupils.length - here })}
  </p>
</section>

<style>
  section {
    gap: 0.1em;
    align-items: center;
    padding: 0.7em;
    text-align: center;
  }

  section :global(svg[role='img']) {
    width: 11em;
    max-width: 100%;
  }

  .address {
    font-weight: 600;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .address span {
    display: block;
  }

  .address span,
  .count {
    color: var(--muted);
    font-size: 0.85em;
    font-weight: 400;
  }

  .code {
    font-size: 2.1em;
    font-weight: 700;
    letter-spacing: 0.05em;
    line-height: 1.15;
    white-space: nowrap;
  }
</style>
