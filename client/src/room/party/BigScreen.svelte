<script lang="ts">
  import { spacedCode } from '@gridhall/shared/room/code';
  import { cupStandings } from '@gridhall/shared/room/party/standings';
  import { CUP_GAMES } from '@gridhall/shared/room/party/state';
  import { onMount } from 'svelte';
  import { inviteText } from '../../i18n/generated/dialogs';
  import { partyText as t } from '../../i18n/generated/party';
  import { BASE } from '../../router.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { castOf } from '../cast';
  import { fetchAddress } from '../invitation';
  import type { RoomState } from '../room-state.svelte';

  /** Beside the game, for a spectator's television: how to join, and how the cup stands. */
  const { room }: { room: RoomState } = $props();
  const MOST_NAMED = 6;
  const { code, locked } = $derived(room.view.room);
  const { cup } = $derived(room);
  const cast = $derived(castOf(room, cup?.bots ?? []));
  const address = fetchAddress(BASE);

  onMount(() => {
    document.documentElement.classList.add('big-screen');
    return () => document.documentElement.classList.remove('big-screen');
  });
</script>

<aside class="stack" aria-label={t.join} data-big-screen>
  {#if !locked}
    <h2>{t.join}</h2>
    {#await address then { base, audience }}
      {#if audience === 'this-computer'}
        <p class="note problem">{inviteText.unreachable}</p>
      {:else}
        <QrCode text="{base}r/{code}" label={inviteText.qr} />
        <p class="hint">{base.replace(/^https?:\/\/|\/$/g, '')}</p>
      {/if}
    {/await}
    <p class="code"><bdi>{spacedCode(code)}</bdi></p>
  {/if}
  {#if cup && cup.phase !== 'voting' && cup.played.length > 0}
    <ol class="stack" aria-label={t.after({ played: cup.played.length, games: CUP_GAMES })}>
      {#each cupStandings(cup, room.members).slice(0, MOST_NAMED) as { member, points } (member)}
        <li class="row">
          <Avatar of={cast(member).look} /><bdi class="grow clip">{cast(member).name}</bdi><b>
            {t.points({ points })}
          </b>
        </li>
      {/each}
    </ol>
  {/if}
</aside>

<style>
  aside {
    display: none;
    flex: none;
    gap: 0.5rem;
    justify-content: center;
    width: 22vw;
    padding: 1rem 2vw;
    font-size: max(1rem, 1.2vw);
    text-align: center;
  }

  h2,
  .hint {
    font-size: 1em;
    overflow-wrap: anywhere;
  }

  aside > :global(svg) {
    align-self: center;
    width: min(100%, 32dvh);
    height: auto;
    border-radius: 0.8rem;
  }

  .code {
    font-size: 2em;
    font-weight: 700;
    letter-spacing: 0.05em;
    white-space: nowrap;
  }

  li {
    text-align: start;
  }

  @media (width >= 60rem) {
    aside {
      display: flex;
    }

    :global(.big-screen .standings ol),
    :global(.big-screen [role='timer']) {
      font-size: 1.5rem;
    }

    :global(.big-screen .watching) {
      display: none;
    }
  }

  /* Everything on the stage is sized in rem, so this enlarges it for the far side of a room. */
  @media (width >= 1600px) {
    :global(html.big-screen) {
      font-size: 1.15vw;
    }
  }
</style>
