<script lang="ts">
  import type { CourseView } from '@gridhall/shared/activities/wordrun/view-types';
  import Speech from '@lucide/svelte/icons/speech';
  import { untrack } from 'svelte';
  import { prefer, preferences } from '../../device/preferences.svelte';
  import { roundText } from '../../i18n/generated/frame';
  import { huntText } from '../../i18n/generated/hunt';
  import { runText as t } from '../../i18n/generated/wordrun';
  import Countdown from '../../room/round/Countdown.svelte';
  import Leaders from '../../room/round/Leaders.svelte';
  import SoundSwitch from '../../room/round/SoundSwitch.svelte';
  import { TableClock } from '../../room/table-clock.svelte';
  import { moveForKey } from '../../traps/steering';
  import Picture from '../../ui/Picture.svelte';
  import { keepKeyboard, stayAboveKeyboard } from '../word-games/above-keyboard';
  import Progress from '../word-games/Progress.svelte';
  import StopButton from '../word-games/StopButton.svelte';
  import type { RunGame } from './game.svelte';
  import Question from './Question.svelte';
  import Recap from './Recap.svelte';
  import RunBoard from './RunBoard.svelte';
  import { voiceFor } from './speech.svelte';
  import Verdict from './Verdict.svelte';

  /** In pixels. Any less, and the keyboard is probably up. */
  const ROOMY_HEIGHT = 440;

  const { game, course }: { game: RunGame; course: CourseView } = $props();
  const { room, table, seat } = $derived(game);
  const { run, recap } = $derived(seat);
  const clock = new TableClock(untrack(() => room));
  const hasStarted = $derived(clock.now >= course.startsAt);
  const isTimeUp = $derived(clock.now >= (seat.endsAt ?? Infinity));
  const isRunning = $derived(room.me.role !== 'spectator' && hasStarted && !seat.isFinished && !isTimeUp);
  const leaders = $derived(table.scores.toSorted((one, other) => other.gems - one.gems));
  let height = $state(0);
  let board = $state<RunBoard>();

  function onkeydown(event: KeyboardEvent): void {
    const move = moveForKey(event);
    if (move && board?.step(move)) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

{#snippet standings(layout: 'line' | 'column')}
  <Leaders
    standings={leaders}
    me={room.me.id}
    who={(member) => ({ ...game.cast(member), name: game.cast(member).label })}
    {layout}
    most={layout === 'line' ? 2 : undefined}
  >
    {#snippet children({ gems })}<b>{gems}</b>{/snippet}
  </Leaders>
{/snippet}

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div
  class={['running', { cramped: height < ROOMY_HEIGHT, hasTrack: run && !(recap && game.hasCompany) }]}
  bind:clientHeight={height}
  onmousedown={keepKeyboard}
  {@attach stayAboveKeyboard}
>
  <div class="progress">
    <Progress
      {game}
      {clock}
      startsAt={course.startsAt}
      share={run ? 1 - run.wordsLeft / course.wordCount : 0}
    >
      {#if run && leaders.length > 1}{@render standings('line')}{:else}<h2 class="clip">
          <bdi>{game.title}</bdi>
        </h2>{/if}
    </Progress>
  </div>
  {#if !run}
    {@render standings('column')}
  {:else if recap && game.hasCompany}
    <p class="note" role="status">{roundText.waiting}</p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="recap" tabindex="0"><Recap {recap} isWatching={false} /></div>
  {:else}
    <div class="track">
      <p class={['count', { lit: run.moves > 0 }]} data-moves={run.moves}>
        <b>{run.moves}</b>{t.moves({ moves: run.moves })}
      </p>
      <div class="stack board">
        <RunBoard bind:this={board} {game} board={course.board} {run} {isRunning} />
        <Countdown {clock} startsAt={course.startsAt} />
      </div>
      <p class="count" data-gems={run.gems}>
        <b>{run.gems}</b><Picture name="gem" size="1.2rem" /><span class="for-readers">
          {t.results.unit({ gems: run.gems })}
        </span>
      </p>
    </div>
    <div class="stack asking">
      <Verdict {run} isOffline={room.status === 'reconnecting'} />
      {#if isTimeUp}
        <p class="note">{huntText.timeUp}</p>
      {:else if run.question}
        <div class={{ veiled: !hasStarted }}>
          <Question
            {room}
            question={run.question}
            last={run.last}
            isOpen={isRunning && !run.isWaiting}
            onmove={(move) => board?.step(move)}
          />
        </div>
      {:else}
        <p class="note" role="status">{run.moves > 0 ? t.spendMoves : t.wordsLeft({ words: 0 })}</p>
      {/if}
    </div>
  {/if}
  <div class="row controls">
    <p class="hint grow">{run ? t.wordsLeft({ words: run.wordsLeft }) : ''}</p>
    {#if voiceFor(table.source.language)}
      <button
        class="button small"
        aria-pressed={preferences.speech}
        onclick={() => prefer({ speech: !preferences.speech })}
      >
        <Speech size={16} />{t.speech}
      </button>
    {/if}
    <SoundSwitch />
    <StopButton {game} isPlaying={isRunning} />
  </div>
</div>

<style>
  .running {
    --least-grid-height: 4rem;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.4rem;
    width: 100%;
    max-width: 40rem;
    min-height: 0;
    margin: 0 auto;
    padding: 0.3rem 0.5rem 0.4rem;
  }

  h2 {
    font-size: clamp(1rem, 2.2vw, 1.6rem);
  }

  .progress {
    padding-inline: 2.3rem;
  }

  .progress :global(.spread) {
    min-height: 1.8rem;
  }

  .track {
    display: grid;
    flex: 0 1 auto;
    grid-template: 'board board' minmax(0, 1fr) 'moves gems' auto / 1fr 1fr;
    gap: 0.5rem 1.5rem;
    min-height: 0;
  }

  .board {
    position: relative;
    grid-area: board;
    justify-content: center;
    min-width: 0;
    min-height: 0;
  }

  .board :global(.zoom) {
    display: none;
  }

  .count {
    display: flex;
    grid-area: gems;
    gap: 0 0.3rem;
    align-items: center;
    color: var(--muted);
    font-size: 0.8125rem;
  }

  .count:first-child {
    grid-area: moves;
    justify-content: end;
  }

  .count b {
    color: var(--ink);
    font-size: 1.5rem;
    line-height: 1.1;
  }

  .lit b {
    color: var(--action);
  }

  .asking {
    flex: none;
    gap: 0.2rem;
  }

  .veiled {
    filter: blur(0.5em);
  }

  .recap {
    min-height: 0;
    overflow-y: auto;
  }

  .controls {
    margin-top: auto;
  }

  .cramped {
    --verdict-height: 1.15rem;
    gap: 0.25rem;
  }

  .cramped .track {
    flex: 1 1 0;
    grid-template: 'moves board gems' minmax(0, 1fr) / 3.2rem minmax(0, 1fr) 3.2rem;
    gap: 0.2rem;
  }

  .cramped .count,
  .cramped .count:first-child {
    flex-direction: column;
    justify-content: center;
  }

  /* On a turned phone the board takes one side, or it would be too small to tap. */
  @media (width >= 34rem) and (height < 30rem) {
    .hasTrack {
      display: grid;
      grid-template: 'track progress' auto 'track asking' minmax(0, 1fr) 'track controls' auto / 1fr 1fr;
      column-gap: 0.75rem;
      max-width: 56rem;
    }

    .hasTrack .progress {
      grid-area: progress;
      min-width: 0;
      padding-inline-start: 0;
    }

    .hasTrack.cramped .track {
      grid-area: track;
      grid-template: 'board board' minmax(0, 1fr) 'moves gems' auto / 1fr 1fr;
      min-width: 0;
      padding-inline-start: 2.3rem;
    }

    .hasTrack.cramped .count,
    .hasTrack.cramped .count:first-child {
      flex-direction: row;
    }

    .hasTrack .asking {
      --verdict-height: 2.3rem;
      grid-area: asking;
      min-width: 0;
    }

    .hasTrack .controls {
      grid-area: controls;
    }
  }

  /* They are back when the keyboard goes. */
  @media (width < 34rem) {
    .cramped .controls {
      display: none;
    }
  }
</style>
