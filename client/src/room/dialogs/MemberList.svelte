<script lang="ts">
  import type { MemberId } from '@gridhall/shared/activities/activity';
  import { FOUNDER, type Role } from '@gridhall/shared/room/state';
  import UserX from '@lucide/svelte/icons/user-x';
  import { nameOf } from '../../i18n/names';
  import { roomText } from '../../i18n/generated/frame';
  import { peopleText as t } from '../../i18n/generated/dialogs';
  import Avatar from '../../ui/Avatar.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import type { RoomState } from '../room-state.svelte';

  const ROLES: readonly Role[] = ['host', 'player', 'spectator'];

  const { room }: { room: RoomState } = $props();
  let leaver = $state<MemberId | null>(null);
</script>

<ul class="stack" aria-label={t.everyone}>
  {#each room.seated as member (member.id)}
    {const name = $derived(nameOf(member))}
    {const isMe = $derived(member.id === room.me.id)}
    <li class="row">
      <Avatar of={member} />
      <span class="grow">
        <bdi class="clip">{name}</bdi>
        {#if isMe || !member.present}<span class="hint">
            {isMe ? roomText.you : roomText.people.away}
          </span>{/if}
      </span>
      {#if room.me.role === 'host' && member.id !== FOUNDER && !isMe}
        <select
          class="field"
          aria-label={t.roleOf({ name })}
          value={member.role}
          onchange={({ currentTarget }) =>
            room.session.send({ type: 'set-role', member: member.id, role: currentTarget.value as Role })}
        >
          {#each ROLES as role (role)}<option value={role}>{t.roles[role]}</option>{/each}
        </select>
        <button
          class="button danger icon"
          aria-label={t.remove({ name })}
          onclick={() => (leaver = member.id)}
        >
          <UserX size={18} />
        </button>
      {:else}
        <span class="hint">{t.roles[member.role]}</span>
      {/if}
    </li>
  {/each}
</ul>
{#if leaver !== null}
  <Confirm
    title={t.askRemove({ name: room.nameOf(leaver) })}
    loss={t.removalLoss}
    deed={t.confirmRemove}
    onconfirm={() => leaver !== null && room.session.send({ type: 'remove', member: leaver })}
    onclose={() => (leaver = null)}
  />
{/if}

<style>
  ul {
    gap: 0.4rem;
  }

  li {
    min-height: 2.625rem;
    line-height: 1.15;
  }

  bdi {
    display: block;
    font-weight: 500;
  }

  select {
    width: auto;
    padding-inline: 0.4rem;
  }
</style>
