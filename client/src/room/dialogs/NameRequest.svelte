<script lang="ts">
  import { MAX_NAME_LENGTH } from '@gridhall/shared/room/profile';
  import { peopleText as t } from '../../i18n/generated/dialogs';
  import type { RoomState } from '../room-state.svelte';

  /** A pupil's way to a typed name, where the teacher allows one. It is sent whole, never letter by letter. */
  const { room }: { room: RoomState } = $props();
  const own = $derived(room.view.seat.classroom);
  let name = $state('');

  function ask(event: SubmitEvent): void {
    event.preventDefault();
    room.session.send({ type: 'set-profile', profile: { name } });
  }
</script>

{#if room.classroom?.settings.typedNames}
  <form class="row" onsubmit={ask}>
    <input
      class="field"
      bind:value={name}
      aria-label={t.yourName}
      placeholder={room.me.name || t.yourName}
      maxlength={MAX_NAME_LENGTH}
      dir="auto"
      autocomplete="off"
    />
    <button class="button">{t.askName}</button>
  </form>
  <div role="status">
    {#if own?.kind === 'pupil' && own.askedName}<p class="note">
        {t.nameAsked({ name: own.askedName })}
      </p>{/if}
    {#if own?.kind === 'pupil' && own.refusedName}<p class="note problem">
        {t.nameRefused({ name: own.refusedName })}
      </p>{/if}
  </div>
{/if}
