<script lang="ts">
  import { CUP_GAMES, type Cup } from '@gridhall/shared/room/party/state';
  import { untrack } from 'svelte';
  import { partyText as t } from '../../i18n/generated/party';
  import Reactions from '../../room/party/Reactions.svelte';
  import type { RoomState } from '../../room/room-state.svelte';
  import '../../room/round/action-bar.css';
  import '../../room/round/settling.css';
  import { minutesAndSeconds, TableClock } from '../../room/table-clock.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Picture from '../../ui/Picture.svelte';
  import { playSound } from '../../ui/sounds';
  import { cardOf } from '../cards';
  import type { CupCards } from './cup-cards';
  import CupTable from './CupTable.svelte';

  /** Between two games: the standings, and the vote for the next. A vote also says that one is ready. */
  const { room, cup, cards }: { room: RoomState; cup: Cup; cards: CupCards } = $props();
  const clock = new TableClock(untrack(() => room));
  const played = $derived(cup.played.length);
  const own = $derived(cup.votes[room.me.id]);
  const waiting = $derived(room.players.filter(({ id }) => !(id in cup.votes)).length);
  const heading = $props.id();

  function vote(choice: number): void {
    room.session.send({ type: 'party', command: { type: 'vote', after: played, choice } });
    playSound('step');
  }
</script>

<div class="interval">
  <div class="stack standings">
    <h2 class="row"><Picture name="trophy" size="2.5rem" />{t.after({ played, games: CUP_GAMES })}</h2>
    <CupTable {room} {cup} {cards} />
  </div>
  <div class="stack action-bar">
    <h3 id={heading}>
      {played === CUP_GAMES - 1 ? t.whatLast : t.whatNext} ·
      <span role="timer">{minutesAndSeconds(clock.secondsUntil(cup.dueAt ?? 0))}</span>
    </h3>
    <div class="row choices settling" role="group" aria-labelledby={heading}>
      {#each cup.choices as { activity, form }, choice (choice)}
        {const shown = $derived(cards[activity]?.forms[form]?.())}
        <button
          class="stack"
          aria-pressed={own === choice}
          disabled={room.me.role === 'spectator'}
          data-game={form}
          onclick={() => vote(choice)}
        >
          <Picture name={shown?.picture ?? cardOf(activity).picture} size="2.5rem" />
          <b>{shown?.name ?? cardOf(activity).text().short}</b>
          <span class="row voters">
            {#each room.seated.filter(({ id }) => cup.votes[id] === choice) as voter (voter.id)}
              <Avatar of={voter} size="1.4rem" label={room.nameOf(voter.id)} />
            {/each}
          </span>
        </button>
      {/each}
    </div>
    <p class="hint">
      {own === undefined && room.me.role !== 'spectator' ? t.voteHint : t.waiting({ players: waiting })}
    </p>
    <Reactions {room} layout="open" />
  </div>
</div>

<style>
  .interval {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.75rem;
  }

  /* A phone on its side has the vote beside the standings. */
  @media (orientation: landscape) and (height < 30rem) {
    .interval {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: start;
    }

    .interval .action-bar {
      position: sticky;
      top: 0;
      margin-top: 0;
    }
  }

  h2 {
    justify-content: center;
  }

  .action-bar {
    gap: 0.35rem;
    margin-top: auto;
    padding-block: 0.4rem;
    text-align: center;
  }

  .choices {
    align-items: stretch;
  }

  button {
    flex: 1 1 0;
    gap: 0.1rem;
    align-items: center;
    min-width: 0;
    padding: 0.5rem 0.2rem 0.3rem;
    border-radius: 0.9rem;
    background: #fff;
    color: #1f2433;
    font-size: min(0.9375rem, 4vw);
    overflow-wrap: anywhere;
    transition: transform 120ms;
  }

  button[aria-pressed='true'] {
    box-shadow: 0 0 0 4px var(--gold);
    transform: translateY(-3px);
  }

  .voters {
    flex-wrap: wrap;
    gap: 0;
    justify-content: center;
    min-height: 1.4rem;
  }
</style>
