<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Snippet } from 'svelte';
  import { roomText } from '../../i18n/generated/frame';
  import Avatar from '../../ui/Avatar.svelte';
  import type { RoomState } from '../room-state.svelte';

  /** Who is about to play, with a way to invite more. */
  interface Props {
    room: RoomState;
    heading: string;
    /** More list items, after the players. */
    children?: Snippet;
  }

  const { room, heading, children }: Props = $props();
</script>

<section class="stack">
  <h3>{heading}</h3>
  <ul class="row wrap">
    {#each room.players as player (player.id)}
      <li class="row">
        <Avatar of={player} size="1.75rem" /><bdi class="clip">{room.nameOf(player.id)}</bdi>
        {#if player.id === room.me.id}
          <button class="row own" title={roomText.people.edit} onclick={() => (room.dialog = 'people')}>
            {roomText.you}<Pencil size={14} /><span class="for-readers">: {roomText.people.edit}</span>
          </button>
        {/if}
      </li>
    {/each}
    {@render children?.()}
    <li>
      <button class="button small" onclick={() => (room.dialog = 'invite')}>
        <Link size={16} />{roomText.invite.title}
      </button>
    </li>
  </ul>
</section>

<style>
  section {
    gap: 0.4rem;
  }

  li.row {
    max-width: 100%;
    padding-block: 0.2rem;
    padding-inline: 0.25rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 2rem;
    background: var(--card);
    font-size: 0.9375rem;
  }

  .own {
    flex: none;
    gap: 0.25rem;
    align-self: stretch;
    border-radius: 0.4rem;
    color: var(--action);
    font-size: 0.875rem;
    font-weight: 500;
  }
</style>
