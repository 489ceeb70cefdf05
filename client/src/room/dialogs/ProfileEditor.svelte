<script lang="ts">
  import { ANIMALS, COLOURS, MAX_NAME_LENGTH, type Profile } from '@gridhall/shared/room/profile';
  import { names } from '../../i18n/generated/frame';
  import { nameOf } from '../../i18n/names';
  import { peopleText as t } from '../../i18n/generated/dialogs';
  import Avatar from '../../ui/Avatar.svelte';
  import LiveField from '../../ui/LiveField.svelte';
  import NameRequest from './NameRequest.svelte';
  import type { RoomState } from '../room-state.svelte';

  const { room }: { room: RoomState } = $props();
  const { me, isPupil } = $derived(room);

  function set(profile: Partial<Omit<Profile, 'trait'>>): void {
    room.session.send({ type: 'set-profile', profile });
  }
</script>

{#snippet option(group: string, label: string, look: Pick<Profile, 'animal' | 'colour'>, choose: () => void)}
  {const checked = $derived(look.animal === me.animal && look.colour === me.colour)}
  <label title={label}>
    <input class="covering" type="radio" name={group} aria-label={label} {checked} onchange={choose} />
    <Avatar of={look} size="100%" />
  </label>
{/snippet}

<div class="stack">
  {#if isPupil}<NameRequest {room} />{:else}<label class="labelled">
      {t.yourName}
      <LiveField
        value={me.name}
        placeholder={nameOf({ ...me, name: '' })}
        maxlength={MAX_NAME_LENGTH}
        onsave={(name) => set({ name })}
      />
    </label>{/if}
  <fieldset>
    <legend class="for-readers">{t.animal}</legend>
    {#each ANIMALS as animal (animal)}
      {@render option('animal', names.animals[animal], { animal, colour: me.colour }, () => set({ animal }))}
    {/each}
  </fieldset>
  <fieldset>
    <legend class="for-readers">{t.colour}</legend>
    {#each COLOURS as colour (colour)}
      {@render option('colour', names.colours[colour], { animal: me.animal, colour }, () => set({ colour }))}
    {/each}
  </fieldset>
</div>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
  }

  fieldset label {
    position: relative;
    aspect-ratio: 1;
    padding: 9%;
  }

  input {
    border-radius: 50%;
  }

  input:checked {
    border: 2px solid var(--ink);
  }
</style>
