<script lang="ts">
  import { cupStandings } from '@gridhall/shared/room/party/standings';
  import type { Cup } from '@gridhall/shared/room/party/state';
  import { onMount } from 'svelte';
  import { roundText } from '../../i18n/generated/frame';
  import { partyText as t } from '../../i18n/generated/party';
  import { castOf } from '../../room/cast';
  import Reactions from '../../room/party/Reactions.svelte';
  import WinTally from '../../room/party/WinTally.svelte';
  import type { RoomState } from '../../room/room-state.svelte';
  import Confetti from '../../room/round/Confetti.svelte';
  import Podium from '../../room/round/Podium.svelte';
  import Picture from '../../ui/Picture.svelte';
  import { playSound } from '../../ui/sounds';
  import LineUp from './LineUp.svelte';
  import StartCup from './StartCup.svelte';

  const { room, cup }: { room: RoomState; cup: Cup } = $props();
  const cast = $derived(castOf(room, cup.bots));
  const standings = $derived(cupStandings(cup, room.members));
  const [first, second] = $derived(standings);
  const finishers = $derived(
    standings.map(({ member, place, points }) => ({
      member,
      place,
      result: points,
      detail: t.cupPoints,
      who: cast(member),
    })),
  );
  const winner = $derived(first && second?.place !== 1 ? cast(first.member) : null);
  let heading: HTMLElement;

  onMount(() => {
    heading.focus({ preventScroll: true });
    playSound('podium');
  });
</script>

{#if winner?.isMe || room.me.role === 'spectator'}<Confetti />{/if}
<div class="stack title">
  <Picture name="trophy" size="3.5rem" />
  <h2 tabindex="-1" bind:this={heading}>
    {winner ? (winner.isMe ? t.youWin : t.winner({ name: winner.name })) : roundText.tie}
  </h2>
  {#if winner && first?.points === second?.points}<p class="hint">{t.parted}</p>{/if}
</div>
<Podium {room} {finishers} />
<WinTally {room} />
<Reactions {room} layout="open" />
{#if room.me.role !== 'spectator'}<LineUp {room} />{/if}
<StartCup {room} label={t.again} />

<style>
  .title {
    gap: 0.2rem;
    align-items: center;
    text-align: center;
    animation: lift 600ms cubic-bezier(0.3, 1.6, 0.6, 1);
  }

  @keyframes lift {
    from {
      transform: translateY(2rem) scale(0.4);
    }
  }
</style>
