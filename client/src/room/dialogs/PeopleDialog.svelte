<script lang="ts">
  import { memberIn } from '@gridhall/shared/room/view';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Undo from '@lucide/svelte/icons/undo-2';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { otherSeats } from '../../device/seats';
  import { roomText } from '../../i18n/generated/frame';
  import { peopleText as t } from '../../i18n/generated/dialogs';
  import { BASE } from '../../router.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import PreferenceSwitches from '../../ui/PreferenceSwitches.svelte';
  import DeleteRoom from './DeleteRoom.svelte';
  import { fetchAddress } from '../invitation';
  import MemberList from './MemberList.svelte';
  import { joinAsSomeoneElse } from '../open-room';
  import ProfileEditor from './ProfileEditor.svelte';
  import type { RoomState } from '../room-state.svelte';

  const { room, onclose }: { room: RoomState; onclose: () => void } = $props();
  const { code, locked } = $derived(room.view.room);
  const seats = $derived(
    otherSeats(code, room.seat).filter(
      ({ member }) => member === null || !memberIn(room.members, member)?.removed,
    ),
  );
  /** Hidden until asked for, since this screen may be shared or projected. */
  let hostLink = $state<string | null>(null);

  async function showHostLink(): Promise<void> {
    // After the #, so that the secret reaches no server's or proxy's log.
    hostLink = `${(await fetchAddress(BASE)).base}r/${code}#seat=${room.seat}`;
  }
</script>

<Dialog title={room.classroom ? roomText.you : t.title} {onclose}>
  <ProfileEditor {room} />
  {#if !room.classroom}<section class="stack">
      <h3>{t.everyone}</h3>
      <MemberList {room} />
    </section>{/if}
  {#if room.me.role === 'host'}
    <section class="stack">
      <label class="check">
        <input
          type="checkbox"
          checked={locked}
          onchange={() => room.session.send({ type: 'set-lock', locked: !locked })}
        />
        <span>{t.lock}<br /><span class="hint">{t.lockHint}</span></span>
      </label>
      {#if hostLink}
        <CopyField label={t.hostLink} value={hostLink} />
        <p class="note">{t.hostLinkHint}</p>
      {:else}
        <button class="button" onclick={showHostLink}><KeyRound size={18} />{t.showHostLink}</button>
      {/if}
    </section>
  {/if}
  <section class="stack">
    {#each seats as { seat, member } (seat)}
      <button class="button" onclick={() => joinAsSomeoneElse(code, seat)}>
        <Undo class="follows-text" size={18} />{member === null || !memberIn(room.members, member)
          ? roomText.backToOwnSeat
          : t.backToBeing({ name: room.nameOf(member) })}
      </button>
    {/each}
    {#if room.mayTakeAnotherSeat}
      <button class="button" title={roomText.joinAsOtherHint} onclick={() => joinAsSomeoneElse(code)}>
        <UserPlus size={18} />{roomText.joinAsOther}
      </button>
    {/if}
    <PreferenceSwitches />
    {#if room.me.role === 'host' && !room.classroom}<DeleteRoom {room} />{/if}
  </section>
</Dialog>

<style>
  section {
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
</style>
