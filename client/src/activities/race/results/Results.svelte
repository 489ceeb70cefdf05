<script lang="ts">
  import type { RoundRecord } from '@gridhall/shared/activities/race/types';
  import { isUnderWay } from '@gridhall/shared/activities/race/walking/under-way';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { onMount, untrack } from 'svelte';
  import { raceText } from '../../../i18n/generated/race';
  import { resultsText as t } from '../../../i18n/generated/raceLobby';
  import WinTally from '../../../room/party/WinTally.svelte';
  import '../../../room/round/action-bar.css';
  import '../../../room/round/settling.css';
  import WaitingNote from '../../../room/round/WaitingNote.svelte';
  import AwayNote from '../AwayNote.svelte';
  import { modeOf } from '../modes/mode-of';
  import Outcome from './Outcome.svelte';
  import ParVerdict from './ParVerdict.svelte';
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
  const record = $derived(seat.records.find(({ number }) => number === replayed) ?? latest);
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

<div class="results">
  {#if !isRevealing}
    <div class="stack outcome">
      <!-- At the top, far from where a thumb was steering a moment ago. -->
      {#if room.directs}<WaysOut {runner} />{/if}
      <Outcome {runner} record={latest} />
      {#if !modeOf(latest).needsRivals}
        <ParVerdict
          record={latest}
          run={latest.runs.find(({ member }) => member === room.me.id)}
          onshow={showMove}
        />
      {/if}
      {#if !room.cup}<WinTally {room} />{/if}
      {#if room.directs}
        <div class="stack actions action-bar settling">
          {#if table.foundNoBoard}<p class="note problem" role="alert">{t.noNextBoard}</p>{/if}
          <AwayNote {runner} />
          <button class="button primary large" onclick={raceOn}>
            {#if hasNextRound}<ArrowRight size={20} />{t.nextRound}{:else}<RotateCcw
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
