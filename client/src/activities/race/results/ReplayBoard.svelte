<script lang="ts">
  import type { MemberId } from '@gridhall/shared/activities/activity';
  import type { RoundRecord } from '@gridhall/shared/activities/race/types';
  import { cellsWith } from '@gridhall/shared/traps/board';
  import { untrack } from 'svelte';
  import { preferences } from '../../../device/preferences.svelte';
  import { resultsText } from '../../../i18n/generated/raceLobby';
  import type { RoomState } from '../../../room/room-state.svelte';
  import type { Place } from '../../../traps/places';
  import Routes from '../../../traps/Routes.svelte';
  import TrapBoard from '../../../traps/TrapBoard.svelte';
  import Avatar from '../../../ui/Avatar.svelte';
  import { cssColour } from '../../../ui/colours';
  import { Bursts } from '../bursts.svelte';
  import { castOf } from '../../../room/cast';
  import { modeOf } from '../modes/mode-of';
  import type { Playhead } from './playhead.svelte';
  import TakenGems from '../TakenGems.svelte';
  import Tokens from '../Tokens.svelte';
  import { replayOf } from './replay-of';

  interface Props {
    room: RoomState;
    record: RoundRecord;
    playhead: Playhead;
    showsPar: boolean;
    place: Place;
  }

  /** In a crowd, only the leaders and oneself are named under the board. */
  const MOST_NAMED = 12;

  const { room, record, playhead, showsPar, place }: Props = $props();
  const t = $derived(resultsText.replay);
  const { board, start } = $derived(record.course);
  const cast = $derived(castOf(room, record.bots));
  const { sharesBoard: isShared, hidesTraps } = $derived(modeOf(record));
  const replay = $derived(replayOf(record));
  const shown = $derived({ record, cast, moment: playhead.moment });
  const par = $derived(showsPar && record.review?.par?.route ? record.review.par : null);
  const racers = $derived(
    record.runs.map((run) => ({ member: run.member, ...replay.snapshotOf(record, run, playhead.moment) })),
  );
  const leaders = $derived(record.standings.slice(0, MOST_NAMED).map(({ member }) => member));
  const named = $derived(racers.filter(({ member }) => leaders.includes(member) || member === room.me.id));
  const bursts = new Bursts();
  /** Whose copy of the board is shown. */
  let chosen = $state<MemberId>(untrack(() => room.me.id));
  const followed = $derived(racers.find(({ member }) => member === chosen) ?? racers[0]);
  const items = $derived(followed?.items ?? cellsWith(board, 'item'));
  const routes = $derived([
    ...racers.map(({ member, trail }) => ({ ...trail, colour: cssColour(cast(member).look.colour) })),
    ...(par
      ? [{ start, route: par.route, colour: preferences.numbers ? 'var(--ink)' : '#1f2433', dashed: true }]
      : []),
  ]);
  let before = untrack(() => named);

  $effect(() => {
    const now = named;
    untrack(() => {
      for (const [index, { member, score, at }] of now.entries()) {
        const gain = score - (before[index]?.score ?? score);
        if (gain !== 0 && playhead.isPlaying && playhead.moment > 0)
          bursts.add({ type: gain > 0 ? 'item' : 'trap', member, cell: at, points: gain }, cast(member).isMe);
      }
      before = now;
    });
  });
</script>

<TrapBoard
  {board}
  {items}
  {place}
  label={t.title}
  numbers={preferences.numbers}
  namesAt={(index) => named.filter(({ at }) => at === index).map(({ member }) => cast(member).label)}
>
  {#snippet under()}<Routes {board} {routes} />{/snippet}
  {#if !isShared}<TakenGems {board} left={items} />{/if}
  {#if replay.Marks}<replay.Marks {...shown} />{/if}
  <Tokens {cast} size={board.size} racers={named} bursts={bursts.playing} />
</TrapBoard>
{#if replay.caption}<p class="caption" data-caption>{replay.caption(shown)}</p>{/if}
<ul class="row wrap">
  {#each named as { member, score } (member)}
    <li>
      <button
        class="button small quiet"
        aria-pressed={!isShared && named.length > 1 ? member === followed?.member : undefined}
        disabled={isShared || named.length === 1}
        onclick={() => (chosen = member)}
      >
        <Avatar of={cast(member).look} size="1.4rem" /><bdi class="clip">{cast(member).short}</bdi>
        <b data-replay-score={member}>{score}</b>
      </button>
    </li>
  {/each}
  {#if par}
    <li class="row par"><i></i>{hidesTraps ? t.careful : t.par} <b>{par.score}</b></li>
  {/if}
</ul>

<style>
  .caption {
    min-height: 2.6rem;
    margin-top: 0.4rem;
    font-weight: 600;
    line-height: 1.25;
    text-align: center;
  }

  ul {
    gap: 0 0.15rem;
    justify-content: center;
  }

  li .button {
    gap: 0.3rem;
    max-width: 11rem;
    padding-inline: 0.4rem;
    opacity: 1;
  }

  .par {
    gap: 0.3rem;
    padding-inline: 0.4rem;
    font-size: 0.875rem;
  }

  i {
    width: 1.2rem;
    border-top: 4px dotted var(--ink);
  }
</style>
