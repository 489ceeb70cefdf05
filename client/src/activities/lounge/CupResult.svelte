<script lang="ts">
  import { cupStandings } from '@gridhall/shared/room/party/standings';
  import type { Cup } from '@gridhall/shared/room/party/state';
  import { roundText } from '../../i18n/generated/frame';
  import { partyText as t } from '../../i18n/generated/party';
  import { castOf } from '../../room/cast';
  import Reactions from '../../room/party/Reactions.svelte';
  import WinTally from '../../room/party/WinTally.svelte';
  import type { RoomState } from '../../room/room-state.svelte';
  import ResultHeadline from '../../room/round/ResultHeadline.svelte';
  import Podium from '../../room/round/Podium.svelte';
  import Picture from '../../ui/Picture.svelte';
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
</script>

<div class="stack title">
  <span><Picture name="trophy" size="3.5rem" /></span>
  <ResultHeadline
    text={winner ? (winner.isMe ? t.youWin : t.winner({ name: winner.name })) : roundText.tie}
    hasWon={winner?.isMe === true || room.me.role === 'spectator'}
  />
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
  }

  span {
    animation: lift 600ms cubic-bezier(0.3, 1.6, 0.6, 1);
  }

  @keyframes lift {
    from {
      transform: translateY(2rem) scale(0.4);
    }
  }
</style>
