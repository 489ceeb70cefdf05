<script lang="ts">
  import { partyText as t } from '../../i18n/generated/party';
  import Avatar from '../../ui/Avatar.svelte';
  import Picture from '../../ui/Picture.svelte';
  import type { RoomState } from '../room-state.svelte';

  /** Who has won how often in this room. Someone who hasn't yet is left out, rather than shown a nought. */
  const { room }: { room: RoomState } = $props();
  const winners = $derived(
    room.seated
      .map(({ id }) => ({ id, games: room.party.gamesWon[id] ?? 0, cups: room.party.cupsWon[id] ?? 0 }))
      .filter(({ games, cups }) => games + cups > 0)
      .sort((one, other) => other.cups - one.cups || other.games - one.games),
  );
</script>

{#if winners.length > 0}
  <section class="row wrap" aria-label={t.tally} data-tally>
    <h3 class="hint">{t.tally}</h3>
    {#each winners as { id, games, cups } (id)}
      <p class="row">
        <Avatar of={room.member(id)} size="1.5rem" label={room.nameOf(id)} />
        {#if cups > 0}<Picture name="trophy" size="1.1em" />{t.cups({ cups })}{games > 0
            ? ' · '
            : ''}{/if}{games > 0 ? t.wins({ games }) : ''}
      </p>
    {/each}
  </section>
{/if}

<style>
  section {
    justify-content: center;
  }

  p {
    gap: 0.3rem;
    padding-block: 0.15rem;
    padding-inline: 0.2rem 0.6rem;
    border-radius: 1rem;
    background: var(--card);
    font-size: 0.875rem;
  }
</style>
