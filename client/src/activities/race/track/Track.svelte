<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { listed } from '../../../i18n/formats';
  import { raceText as t } from '../../../i18n/generated/race';
  import { roundText } from '../../../i18n/generated/frame';
  import Countdown from '../../../room/round/Countdown.svelte';
  import { TableClock } from '../../../room/table-clock.svelte';
  import LazyPart from '../../../ui/LazyPart.svelte';
  import { namesAway } from '../absence';
  import { commentOn } from './commentary.svelte';
  import Controls from './Controls.svelte';
  import EndRound from './EndRound.svelte';
  import LiveBoard from './LiveBoard.svelte';
  import type { TrackProps } from '../modes/mode';
  import { Play as Walk, type News } from '../modes/play';
  import { loadStandings } from './load-standings';
  import Scoreboard from './Scoreboard.svelte';
  import { moveForKey } from '../../../traps/steering';
  import Switches from './Switches.svelte';

  const { runner, course, Play = Walk }: TrackProps & { Play?: typeof Walk } = $props();
  const { room, table, own, outcome, mode } = $derived(runner);
  const clock = new TableClock(untrack(() => room));
  const play = untrack(() => new Play(runner, course));
  const help = $derived(room.solo?.help);
  const touchScreen = new MediaQuery('pointer: coarse');
  const newsId = $props.id();
  const isRunning = $derived(own?.isFinished === false);
  const hasStarted = $derived(clock.now >= course.startsAt);
  // In a race to a goal nobody finishes, and on a hard board nobody may reach it.
  const mayEnd = $derived(room.directs && (!isRunning || (mode.goal !== null && course.endsAt === null)));
  const news = $derived.by((): News => {
    if (!own) return { text: room.me.role === 'spectator' ? '' : t.watching };
    if (own.isFinished) return { text: play.whileWaiting() };
    const urgent = play.urgentNews() ?? help?.newsFor(play);
    if (urgent) return urgent;
    if (outcome === 'item' || outcome === 'trap') return { text: t.outcomes[outcome], tone: outcome };
    if (outcome) return { text: outcome === 'blocked' ? t.blocked : t.guarded };
    if (course.compromise && !hasStarted) return { text: t.compromises[course.compromise.code] };
    const away = hasStarted ? [] : namesAway(room, () => true);
    if (away.length > 0) return { text: t.away.who({ names: listed(away), people: away.length }) };
    return { text: play.hint() ?? (own.moves === 0 ? t.hints[touchScreen.current ? 'touch' : 'keys'] : '') };
  });

  untrack(() => commentOn(runner, course, clock));
  onMount(() => {
    room.dialog = null;
    return () => runner.stop();
  });

  function onkeydown(event: KeyboardEvent): void {
    if (!isRunning) return;
    play.onKey?.(event);
    const move = moveForKey(event);
    if (!move) return;
    event.preventDefault();
    if (event.repeat && !play.repeats) return;
    play.press(move, { isRepeat: event.repeat, isShifted: event.shiftKey && event.key.startsWith('Arrow') });
  }
</script>

<svelte:window {onkeydown} />

<div class="track">
  <div class="score">
    <Scoreboard {runner} {course} {clock} movesUsed={isRunning && play.hasPad ? play.movesUsed() : null}>
      <Switches hasNumbers={!mode.hidesTraps} />
      {#snippet action()}
        <!-- Up here, since the board and all below it are tapped in play. -->
        {#if mayEnd}<EndRound {runner} />{/if}
      {/snippet}
    </Scoreboard>
    <!-- Off the board, so that people can plan while they wait. -->
    <Countdown {clock} startsAt={course.startsAt} />
  </div>
  <div class={['standings', { filled: table.racers.length > 1 }]}>
    {#if table.racers.length > (own ? 1 : 0)}<LazyPart load={loadStandings} props={{ runner }} />{/if}
  </div>
  <div class="board stack"><LiveBoard {play} {clock} /></div>
  <p
    id={newsId}
    class={['news', news.tone, { tall: play.hasLongHints || help }]}
    aria-live={play.parts.Form ? 'polite' : 'off'}
    data-news
  >
    {news.text}
  </p>
  <p class="for-readers" role="status">{own?.isFinished && !play.parts.Form ? roundText.waiting : ''}</p>
  <div class="controls stack">
    {#if help}<help.Tools {play} />{/if}
    <Controls {play} {hasStarted} {newsId} />
  </div>
</div>

<style>
  .track {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.4rem;
    width: 100%;
    max-width: 34rem;
    min-height: 0;
    margin: 0 auto;
    padding: 0.25rem 0.75rem 1rem;
  }

  .score {
    --countdown-font-size: 1.7rem;
    position: relative;
  }

  .board {
    gap: 0;
    min-height: 11rem;
    margin: 0 -0.6rem 5px;
  }

  /* It is fetched apart, and mustn't shove the board as it arrives. */
  .standings.filled {
    min-height: 1.8rem;
  }

  /* The token shows where the focus is. */
  .board :global([role='grid']:focus-visible) {
    outline-color: transparent;
  }

  .news {
    flex: none;
    min-height: 1.4rem;
    color: var(--muted);
    font-size: 0.9375rem;
    text-align: center;
  }

  /* So that the board keeps its size when a longer line comes. */
  .news.tall {
    min-height: 2.4rem;
    line-height: 1.2rem;
  }

  .news.item {
    color: var(--good);
    font-weight: 600;
  }

  .news.trap,
  .news.problem {
    color: var(--danger);
    font-weight: 600;
  }

  .controls {
    align-items: center;
    gap: 0.5rem;
    margin-top: auto;
  }

  @media (width >= 44rem), (orientation: landscape) and (width >= 34rem) {
    .track {
      display: grid;
      grid-template:
        'board score' auto 'board news' auto 'board standings' minmax(0, 1fr)
        'board controls' auto / minmax(0, min(100dvh - 4rem - 6dvh, 48rem)) 19rem;
      gap: min(1rem, 2dvh) min(2rem, 2.5vw);
      justify-content: center;
      max-width: none;
      max-height: 51rem;
      padding: min(1.5rem, 3dvh) max(2.75rem, 2vw);
    }

    .score {
      grid-area: score;
    }

    .board {
      grid-area: board;
      margin: 0;
    }

    .news {
      grid-area: news;
      text-align: start;
    }

    .standings {
      grid-area: standings;
      overflow-y: auto;
    }

    .controls {
      grid-area: controls;
    }
  }

  /* A phone on its side, or a zoomed page, has no height for the standings to give up. */
  @media (width >= 34rem) and (height < 30rem) {
    .track {
      grid-template-rows: auto auto minmax(min-content, 1fr) auto;
      row-gap: 0.2rem;
    }
  }
</style>
