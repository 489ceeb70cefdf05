<script lang="ts">
  import type { CourseView } from '@gridhall/shared/activities/hunt/view-types';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { roundText } from '../../../i18n/generated/frame';
  import { huntText as t } from '../../../i18n/generated/hunt';
  import Countdown from '../../../room/round/Countdown.svelte';
  import SoundSwitch from '../../../room/round/SoundSwitch.svelte';
  import { TableClock } from '../../../room/table-clock.svelte';
  import { lazy } from '../../../ui/lazy';
  import LazyPart from '../../../ui/LazyPart.svelte';
  import { Commentary } from './commentary.svelte';
  import HuntGrid from '../HuntGrid.svelte';
  import { Marker } from './marker.svelte';
  import { nextHint } from './next-hint';
  import type { HuntGame } from '../game.svelte';
  import Progress from '../../word-games/Progress.svelte';
  import ClassReactions from './ClassReactions.svelte';
  import StopButton from '../../word-games/StopButton.svelte';
  import WordList from '../WordList.svelte';

  /** A grid with more columns than this may not fit a phone. */
  const PHONE_COLUMNS = 14;
  const loadStandings = lazy(() => import('../../word-games/LiveStandings.svelte'));

  const { game, course }: { game: HuntGame; course: CourseView } = $props();
  const { room, table, seat } = $derived(game);
  const clock = new TableClock(untrack(() => room));
  const commentary = new Commentary(untrack(() => game));
  const marker = new Marker(
    () => course,
    (line) => game.mark(line),
  );
  const touchScreen = new MediaQuery('pointer: coarse');
  /** Here the grid needs every row of height, so the scores take the title's place. */
  const shortScreen = new MediaQuery('max-height: 43rem');
  const hasRivals = $derived(game.scores.length > 1);
  const hasStarted = $derived(clock.now >= course.startsAt);
  const isAllFound = $derived(game.foundCount === course.list.length);
  const isPlayer = $derived(room.me.role !== 'spectator');
  const isTimeUp = $derived(clock.now >= (seat.endsAt ?? Infinity));
  const isHunting = $derived(isPlayer && hasStarted && !seat.isFinished && !isTimeUp);
  const drawn = $derived(marker.line ?? game.pending.at(-1));
  const isOffline = $derived(room.status === 'reconnecting');
  // As text, so that a finger moving within one cell sends nothing.
  const presence = $derived(
    table.settings.mode === 'together' && marker.line && marker.line.length > 1
      ? JSON.stringify(marker.line)
      : 'null',
  );
  const hint = $derived(
    isHunting
      ? nextHint(
          course.list.length,
          { finds: game.crossedOff, hints: game.hints },
          game.sought ?? game.picked,
        )
      : null,
  );
  let grid = $state<HuntGrid>();

  onMount(() => commentary.listen());
  onMount(() => {
    game.picked = null;
    requestAnimationFrame(() => grid?.focus());
    return () => room.session.share(null);
  });
  $effect(() => room.session.share(JSON.parse(presence)));

  function takeHint(): void {
    if (hint) room.session.play(hint);
  }
</script>

<div class="hunting">
  <div class="progress">
    <Progress {game} {clock} startsAt={course.startsAt} share={game.foundCount / course.list.length}>
      {#if hasRivals && shortScreen.current}
        <LazyPart load={loadStandings} props={{ game }} />
      {:else}
        <h2 class="clip"><bdi>{game.title}</bdi></h2>
      {/if}
    </Progress>
  </div>
  <div class={['card stack paper letters', { veiled: !hasStarted }]}>
    <HuntGrid
      bind:this={grid}
      {game}
      {course}
      {marker}
      news={commentary.news}
      canMark={isHunting}
      onhint={takeHint}
    />
    <Countdown {clock} startsAt={course.startsAt} />
  </div>
  <p class={['news', { besideZoom: grid?.offersZoom() }]} data-news>
    {#if isTimeUp && !seat.isFinished}
      {game.pending.length > 0 ? t.timeUpWaiting : t.timeUp}
    {:else if isOffline && !marker.line && game.pending.length > 0}
      {t.marksWaiting({ marks: game.pending.length })}
    {:else if drawn}
      <bdi class="spelled clip">{game.spell(drawn)}</bdi>
    {:else if seat.isFinished && game.hasCompany}
      {roundText.waiting}
    {:else if isAllFound}
      <span class="good">{t.allFound}</span>
    {:else if commentary.news}
      {#key commentary.news}<span class={commentary.news.tone}>{commentary.news.text}</span>{/key}
    {:else if isPlayer}
      {touchScreen.current && course.size.cols > PHONE_COLUMNS ? t.howToPan : t.howTo}
    {/if}
  </p>
  <p class="for-readers" role="status">{seat.isFinished && game.hasCompany ? roundText.waiting : ''}</p>
  {#if game.sought !== null && isPlayer}
    <p class="sought" role="status">{t.lookFor} <bdi>{course.list[game.sought]?.text}</bdi></p>
  {/if}
  <div class="list"><WordList {game} {course} /></div>
  {#if hasRivals && !shortScreen.current}<div class="standings">
      <LazyPart load={loadStandings} props={{ game }} />
    </div>{/if}
  <div class="row controls">
    <p class="hint grow" data-progress>
      {t.progress({ found: game.foundCount, total: course.list.length })}
    </p>
    <SoundSwitch />
    <ClassReactions {game} />
    <StopButton {game} isPlaying={isHunting} />
    {#if isPlayer}
      <button class="button" disabled={!hint} onclick={takeHint}><Lightbulb size={18} />{t.hint}</button>
    {/if}
  </div>
</div>

<style>
  .hunting {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.4rem;
    width: 100%;
    max-width: 34rem;
    min-height: 0;
    margin: 0 auto;
    padding: 0.4rem 0.6rem 0.6rem;
  }

  h2 {
    font-size: clamp(1rem, 2.2vw, 1.6rem);
  }

  .letters {
    --letter-scale: 1.1;
    position: relative;
    gap: 0;
    min-height: 11rem;
    padding: 0.3rem;
  }

  /* The cursor shows where the focus is. */
  .letters :global([role='grid']) {
    outline: 0;
    cursor: pointer;
    transition: filter 250ms;
  }

  .veiled :global([role='grid']) {
    filter: blur(0.3em);
    /* Or the letters would show for a moment as the grid takes its size. */
    transition: none;
  }

  /* Its height is fixed, so that the grid never moves under a finger. */
  .news {
    display: grid;
    flex: none;
    place-items: center;
    height: 2rem;
    overflow: hidden;
    color: var(--muted);
    font-size: 0.875rem;
    line-height: 1.1;
    text-align: center;
  }

  .spelled {
    max-width: 100%;
    color: var(--ink);
    font-size: 1.4rem;
    font-weight: 700;
    letter-spacing: 0.14em;
    line-height: 2rem;
  }

  .good {
    color: var(--good);
    font-size: 1.0625rem;
    font-weight: 600;
    animation: cheer 300ms cubic-bezier(0.3, 1.7, 0.6, 1);
  }

  /* Two lines at most, so that a long clue can't push the grid about. The list has it whole. */
  .sought {
    flex: none;
    height: 2.5em;
    overflow: hidden auto;
    color: var(--muted);
    line-height: 1.25;
    text-align: center;
  }

  .sought bdi {
    color: var(--gold-ink);
    font-weight: 600;
  }

  .list {
    position: relative;
    flex: 1 0 0;
    min-height: 6.6rem;
    overflow-y: auto;
  }

  /* It is fetched apart, and mustn't shove the grid as it arrives. */
  .standings,
  .progress :global(.spread) {
    min-height: 1.8rem;
  }

  .controls {
    position: relative;
  }

  /* The menu and the reactions have the top corners, and the grid runs from edge to edge. */
  @media (width < 44rem) and (orientation: portrait) {
    .progress {
      padding-inline: 2.3rem;
    }

    .letters {
      margin-inline: -0.5rem;
    }
  }

  @media (height < 30rem) {
    .progress {
      padding-inline-end: 2.25rem;
    }
  }

  /* On a phone the zoom buttons share the line under the grid, which keeps its height. */
  @media (width < 34rem) {
    .letters :global(.zoom) {
      position: absolute;
      top: 100%;
      inset-inline-end: 0;
    }

    .news.besideZoom {
      height: 2.35rem;
      margin-inline-end: 5.25rem;
    }
  }

  @media (height <= 43rem) {
    .hunting {
      gap: 0.2rem;
    }

    .list {
      min-height: 4.9rem;
    }
  }

  @media (width >= 44rem), (orientation: landscape) and (width >= 34rem) {
    .hunting {
      display: grid;
      grid-template:
        'letters progress' auto 'letters news' auto 'letters sought' auto 'letters list' minmax(0, 1fr)
        'letters standings' auto 'letters controls' auto / minmax(0, min(100dvh - 5rem - 5dvh, 50rem)) minmax(
          17rem,
          23rem
        );
      gap: min(0.9rem, 1.5dvh) min(2rem, 3vw);
      justify-content: center;
      max-width: none;
      max-height: 54rem;
      padding: min(1.5rem, 3dvh) 1.5rem;
    }

    .progress {
      grid-area: progress;
    }

    .letters {
      grid-area: letters;
      justify-content: center;
      padding: min(0.75rem, 1.5dvh);
    }

    .news {
      grid-area: news;
    }

    .sought {
      grid-area: sought;
    }

    .list {
      grid-area: list;
      min-height: 0;
    }

    .standings {
      grid-area: standings;
    }

    .controls {
      grid-area: controls;
    }
  }

  /* A small phone on its side, or a zoomed page: the grid takes its width first. */
  @media (orientation: landscape) and (34rem <= width < 44rem) {
    .hunting {
      grid-template-columns: minmax(0, calc(94dvh - 3.5rem)) minmax(17rem, 1fr);
      padding-inline: 2.75rem 0.6rem;
    }
  }

  @keyframes cheer {
    from {
      transform: scale(0.6);
    }
  }
</style>
