<script lang="ts">
  import type { PracticeView } from '@gridhall/shared/activities/race/practice/types';
  import { withoutSolution } from '@gridhall/shared/activities/race/practice/withheld';
  import type { RoundRecord } from '@gridhall/shared/activities/race/types';
  import { isUnderWay } from '@gridhall/shared/activities/race/walking/under-way';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Repeat from '@lucide/svelte/icons/repeat';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { onMount, untrack } from 'svelte';
  import { raceText } from '../../../i18n/generated/race';
  import { resultsText as t } from '../../../i18n/generated/raceLobby';
  import WinTally from '../../../room/party/WinTally.svelte';
  import '../../../room/round/action-bar.css';
  import '../../../room/round/settling.css';
  import WaitingNote from '../../../room/round/WaitingNote.svelte';
  import Onward from '../../../solo/Onward.svelte';
  import ShareButton from '../../../solo/ShareButton.svelte';
  import Summary from '../../../solo/Summary.svelte';
  import AwayNote from '../AwayNote.svelte';
  import { modeOf } from '../modes/mode-of';
  import Outcome from './Outcome.svelte';
  import ParVerdict from './ParVerdict.svelte';
  import ShowSolution from './ShowSolution.svelte';
  import { Playhead } from './playhead.svelte';
  import ReplayBoard from './ReplayBoard.svelte';
  import type { Runner } from '../runner.svelte';
  import Scrubber from './Scrubber.svelte';
  import Switches from '../track/Switches.svelte';
  import WaysOut from './WaysOut.svelte';

  /** Someone who comes to the results later than this has missed the routes playing out. */
  const FRESH_MS = 3000;

  const { runner, latest }: { runner: Runner; latest: RoundRecord } = $props();
  const { room, table, seat } = $derived(runner);
  const hasNextRound = $derived(isUnderWay(table));
  let replayed = $state(untrack(() => latest.number));
  const isAlone = $derived(
    room.directs &&
      latest.entrants - latest.bots.length === 1 &&
      latest.runs.some(({ member }) => member === room.me.id),
  );
  let wantsSolution = $state(false);
  const isShortOfPar = $derived(
    (latest.runs.find(({ member }) => member === room.me.id)?.score ?? 0) <
      (latest.review?.par?.score ?? Infinity),
  );
  /** In practice the server withholds it. Otherwise it has been sent, and is only kept out of sight. */
  const isUnsolved = $derived(
    table.practice
      ? !table.practice.showsSolution
      : isAlone && isShortOfPar && !wantsSolution && table.phase === 'over' && !modeOf(latest).needsRivals,
  );
  const shown = $derived(isUnsolved ? withoutSolution(latest, modeOf(latest).hidesTraps) : latest);
  const record = $derived(
    seat.records.find(({ number }) => number === replayed && number !== latest.number) ?? shown,
  );
  // A record gains its review after a moment, which must not set the replay back.
  const playhead = $derived.by(() => {
    const number = replayed;
    return new Playhead(untrack(() => seat.records.find((one) => one.number === number) ?? latest));
  });
  /** Where routes were written, they play out first, and only then is the winner told. */
  let isRevealing = $state(
    untrack(() => modeOf(latest).revealsAtEnd && room.session.now() - latest.endedAt < FRESH_MS),
  );
  let replay: HTMLElement;

  onMount(() => {
    if (isRevealing) playhead.play();
  });

  $effect(() => {
    if (!playhead.isPlaying) isRevealing = false;
  });

  $effect(() => {
    const current = playhead;
    return () => current.pause();
  });

  function raceOn(): void {
    if (table.phase === 'lobby') room.session.play({ type: 'begin' });
    else room.session.start('race', { begin: true });
  }

  function showMove(move: number): void {
    replayed = latest.number;
    playhead.seek(move);
    replay.scrollIntoView({ block: 'center' });
  }
</script>

{#snippet tryAgain(isFirst: boolean)}
  {const { maxTries = null, scores = [] } = $derived(table.practice ?? ({} as Partial<PracticeView>))}
  <button
    class={['button grow', { 'primary large': isFirst }]}
    onclick={() => room.session.play({ type: 'retry' })}
  >
    <Repeat size={18} />{maxTries === null ? t.tryAgain : t.triesLeft({ tries: maxTries - scores.length })}
  </button>
{/snippet}

<div class="results">
  {#if !isRevealing}
    <div class="stack outcome">
      <!-- At the top, far from where a thumb was steering a moment ago. -->
      {#if room.directs && !room.solo}<WaysOut {runner} />{/if}
      <Outcome {runner} record={latest} />
      {#if !modeOf(latest).needsRivals}
        <ParVerdict
          record={shown}
          run={latest.runs.find(({ member }) => member === room.me.id)}
          onshow={showMove}
        />
      {/if}
      {#if room.solo}<Summary outing={room.solo} />{:else if !room.cup}<WinTally {room} />{/if}
      {#if isAlone && table.phase === 'over'}
        <div class="row wrap settling extras">
          {#if isUnsolved && isShortOfPar}<ShowSolution {runner} onshow={() => (wantsSolution = true)} />{/if}
          {#if !room.solo}<ShareButton {room} />{/if}
        </div>
      {/if}
      {#if room.solo}
        <div class="stack actions action-bar settling">
          <Onward outing={room.solo} retry={table.practice?.mayRetry === false ? undefined : tryAgain} />
        </div>
      {:else if room.directs}
        <div class="stack actions action-bar settling">
          {#if table.foundNoBoard}<p class="note problem" role="alert">{t.noNextBoard}</p>{/if}
          <AwayNote {runner} />
          {#if isAlone && table.phase === 'over'}{@render tryAgain(isUnsolved)}{/if}
          <button class={['button', { 'primary large': !isUnsolved }]} onclick={raceOn}>
            {#if hasNextRound}<ArrowRight class="follows-text" size={20} />{t.nextRound}{:else}<RotateCcw
                size={20}
              />{t.rematch}{/if}
          </button>
        </div>
      {:else}
        <WaitingNote {room} />
      {/if}
    </div>
  {/if}
  <section
    class={['stack replay', { card: !isRevealing, revealing: isRevealing }]}
    aria-label={t.replay.title}
    bind:this={replay}
  >
    <div class="row spread head">
      {#if isRevealing}
        <p role="status"><strong>{t.playing}</strong></p>
        <button class="button small" onclick={() => playhead.seek(Infinity)}>{t.skip}</button>
      {:else}
        <h3>{t.replay.title}</h3>
        {#if seat.records.length > 1}
          <select class="field grow" aria-label={t.replay.round} bind:value={replayed}>
            {#each seat.records as { number, mode } (number)}
              <option value={number}>{t.replay.numbered({ number, mode: raceText.modes[mode].name })}</option>
            {/each}
          </select>
        {/if}
        <Switches />
      {/if}
    </div>
    <ReplayBoard {room} {record} {playhead} showsPar={!isRevealing} place={runner.place} />
    {#if !isRevealing}<Scrubber {playhead} isByClock={modeOf(record).sharesBoard} />{/if}
  </section>
</div>

<style>
  .extras > :global(.button) {
    flex: 1 1 auto;
  }

  .extras:empty {
    display: none;
  }

  .results {
    display: flex;
    flex: 1 0 auto;
    flex-wrap: wrap;
    gap: 1rem 3.5rem;
    align-content: center;
    align-items: start;
    justify-content: center;
    padding: 1rem 0.75rem;
  }

  .outcome {
    align-self: center;
    flex: 0 1 28rem;
    gap: 0.8rem;
    min-width: 0;
  }

  .replay {
    flex: 0 1 clamp(24rem, 100dvh - 17rem, 36rem);
    gap: 0.3rem;
    padding: 0.4rem 0.6rem 0.6rem;
  }

  .revealing {
    margin-inline: -0.6rem;
    padding: 0;
    flex-grow: 1;
    max-width: clamp(24rem, 100dvh - 14rem, 40rem);
  }

  .head {
    padding-inline-start: 0.3rem;
  }

  /* The reactions have the top corner. */
  .revealing .head {
    padding-inline: 0.6rem 2.9rem;
  }

  @media (orientation: landscape) and (height < 30rem) {
    .revealing {
      max-width: calc(100dvh - 9rem);
      margin-top: -1rem;
    }

    .revealing .head {
      margin-inline: -5rem;
      padding: 0;
    }
  }

  select {
    min-height: 2.25rem;
    padding-block: 0;
  }

  .actions {
    gap: 0.4rem;
    margin-block: -0.5rem;
    padding-block: 0.5rem;
  }
</style>
