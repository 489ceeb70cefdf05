<script lang="ts">
  import type { CourseView } from '@gridhall/shared/activities/crossword/view-types';
  import { shownLetter } from '@gridhall/shared/letters/letters';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import List from '@lucide/svelte/icons/list';
  import SpellCheck from '@lucide/svelte/icons/spell-check';
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { crosswordText as t } from '../../i18n/generated/crossword';
  import { huntText } from '../../i18n/generated/hunt';
  import Countdown from '../../room/round/Countdown.svelte';
  import SoundSwitch from '../../room/round/SoundSwitch.svelte';
  import { TableClock } from '../../room/table-clock.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { lazy } from '../../ui/lazy';
  import LazyPart from '../../ui/LazyPart.svelte';
  import { messages } from '../../ui/messages.svelte';
  import { SETTLE_MS } from '../../ui/second-taps';
  import { keepKeyboard, stayAboveKeyboard } from '../word-games/above-keyboard';
  import ExtraKeys from '../word-games/ExtraKeys.svelte';
  import Progress from '../word-games/Progress.svelte';
  import StopButton from '../word-games/StopButton.svelte';
  import { findOf } from '../word-games/game.svelte';
  import ClueBar from './ClueBar.svelte';
  import Clues from './Clues.svelte';
  import type { CrosswordGame } from './game.svelte';
  import { Pencil } from './pencil.svelte';
  import Squares from './Squares.svelte';
  import Typing from './Typing.svelte';
  import { clueName, clueText } from './wording';

  /** In pixels. Any less, and the keyboard is probably up. */
  const ROOMY_HEIGHT = 470;
  const loadStandings = lazy(() => import('../word-games/LiveStandings.svelte'));

  const { game, course }: { game: CrosswordGame; course: CourseView } = $props();
  const { room, table, seat } = $derived(game);
  const clock = new TableClock(untrack(() => room));
  const pencil = untrack(() => new Pencil(game, course));
  const help = $props.id();
  const wideScreen = new MediaQuery('min-width: 44rem');
  const isPlayer = $derived(room.me.role !== 'spectator');
  const hasStarted = $derived(clock.now >= course.startsAt);
  const isTimeUp = $derived(clock.now >= (seat.endsAt ?? Infinity));
  const isSolving = $derived(isPlayer && hasStarted && !seat.isFinished && !isTimeUp);
  const word = $derived(pencil.cursor.word);
  const isWordSolved = $derived(game.isSolved(word));
  const bank = $derived(course.bank.filter((label) => !game.finds.some((find) => find.label === label)));
  const label = $derived(`${clueName(pencil.clue)}: ${clueText(pencil.clue)} (${pencil.clue.lengths})`);
  const fixedCount = $derived(pencil.clue.cells.filter((cell) => game.isFixed(cell)).length);
  let height = $state(0);
  const isCramped = $derived(height < ROOMY_HEIGHT && !wideScreen.current);
  let isListing = $state(false);
  let typing = $state<Typing>();
  let squares: Squares;
  let solvedNews = '';
  let revealedAt = -Infinity;
  let before = { word: -1, isSolved: false };

  onMount(() => {
    requestAnimationFrame(() => typing?.focus());
    return () => room.session.share(null);
  });
  $effect(() => room.session.share(table.settings.mode === 'together' && isPlayer ? pencil.cursor : null));
  $effect(() => {
    const isJustSolved = isWordSolved && before.word === word && !before.isSolved;
    before = { word, isSolved: isWordSolved };
    if (!isJustSolved) return;
    untrack(() => {
      // The next clue is announced at once, in place of the news, so it carries the news with it.
      const { label = '', isGiven } = findOf(game.finds, word) ?? {};
      solvedNews = `${(isGiven ? t.wasGiven : t.solved)({ label })} ${t.progress({ found: game.foundCount, total: game.wordCount })} `;
      pencil.moveOn();
    });
  });
  $effect(() => {
    // Said again when a hint or a crossing word has fixed a letter.
    const [text] = [label, fixedCount];
    untrack(() => {
      const letters = pencil.clue.cells.map((cell) => game.letterAt(cell) || t.blank);
      messages.announce(`${solvedNews}${text} ${letters.join(', ')}`);
      solvedNews = '';
    });
  });
  // The keyboard has come or gone.
  $effect(() => void (height && requestAnimationFrame(() => squares?.showCursor())));

  function reveal({ timeStamp }: MouseEvent): void {
    // Each hint has a price, so a hurried thumb must not buy two.
    if (timeStamp - revealedAt < SETTLE_MS) return;
    revealedAt = timeStamp;
    const cell = [...pencil.ahead, ...pencil.clue.cells].find((one) => !game.isFixed(one));
    if (cell !== undefined) room.session.play({ type: 'reveal', word, cell });
  }

  function choose(chosen: number): void {
    pencil.goTo(chosen);
    isListing = false;
    // After a closing dialog has handed the focus back to its opener.
    requestAnimationFrame(() => typing?.focus());
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions, a11y_click_events_have_key_events -->
<div
  class={['solving', { cramped: isCramped }]}
  bind:clientHeight={height}
  onmousedown={keepKeyboard}
  {@attach stayAboveKeyboard}
>
  <div class="progress">
    <Progress {game} {clock} startsAt={course.startsAt} share={game.foundCount / game.wordCount}>
      {#if game.scores.length > 1}
        <LazyPart load={loadStandings} props={{ game }} />
      {:else}
        <h2 class="clip"><bdi>{game.title}</bdi></h2>
      {/if}
    </Progress>
  </div>
  <div class="card stack paper squares" onclick={() => typing?.focus()}>
    <Squares
      bind:this={squares}
      {game}
      {course}
      pencil={isPlayer ? pencil : undefined}
      ontype={() => typing?.focus()}
    />
    <Countdown {clock} startsAt={course.startsAt} />
  </div>
  {#if isPlayer}
    <div class={['stack clue', { veiled: !hasStarted }]}>
      <div onclick={() => typing?.focus()}>
        <ClueBar {game} {pencil} {isTimeUp}>
          <Typing
            bind:this={typing}
            {pencil}
            {label}
            {help}
            language={course.language}
            isComposed={course.isComposed}
            isOpen={isSolving}
          />
        </ClueBar>
      </div>
      {#if bank.length > 0}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <ul class="row bank" aria-label={t.bank} tabindex="0">
          {#each bank as entry (entry)}<li><bdi>{entry}</bdi></li>{/each}
        </ul>
      {/if}
      <div class="row tools">
        <ExtraKeys
          letters={course.extraLetters.map((letter) => shownLetter(letter, course))}
          onletter={(letter) => isSolving && pencil.type(letter)}
        />
        <button
          class="button small"
          disabled={!isSolving || isWordSolved}
          onclick={() => room.session.play({ type: 'check', word })}
        >
          <SpellCheck size={16} />{t.check}
        </button>
        <button class="button small" disabled={!isSolving || isWordSolved} onclick={reveal}>
          <Lightbulb size={16} />{t.reveal}
        </button>
        {#if isCramped}
          <button class="button small icon" aria-label={t.allClues} onclick={() => (isListing = true)}>
            <List class="follows-text" size={16} />
          </button>
        {/if}
      </div>
    </div>
  {/if}
  {#if !isCramped}
    <div class={['list', { veiled: !hasStarted }]}>
      <Clues {game} {course} chosen={word} onchoose={choose} />
    </div>
    <div class="row controls">
      <p class="hint grow" data-progress>
        {t.progress({ found: game.foundCount, total: game.wordCount })}
        {course.leftOutCount > 0 ? huntText.leftOut({ words: course.leftOutCount }) : ''}
      </p>
      <SoundSwitch />
      <StopButton {game} isPlaying={isSolving} />
    </div>
  {/if}
</div>
<p id={help} hidden>{t.keys}</p>
{#if isListing}
  <Dialog title={t.allClues} onclose={() => (isListing = false)}>
    <Clues {game} {course} chosen={word} onchoose={choose} />
    {#snippet footer()}<div class="row">
        <SoundSwitch /><StopButton {game} isPlaying={isSolving} />
      </div>{/snippet}
  </Dialog>
{/if}

<style>
  .solving {
    --least-grid-height: 4rem;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.3rem;
    width: 100%;
    max-width: 34rem;
    min-height: 0;
    margin: 0 auto;
    padding: 0.3rem 0.4rem;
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

  .squares {
    --letter-scale: 1.1;
    position: relative;
    gap: 0;
    justify-content: center;
    min-height: 4.5rem;
    padding: 0.25rem;
  }

  .cramped .squares {
    flex: 1 1 0;
  }

  /* Two fingers still zoom. */
  .cramped :global(.zoom) {
    display: none;
  }

  .clue {
    flex: none;
    gap: 0.3rem;
  }

  .veiled {
    filter: blur(0.4em);
  }

  .bank {
    gap: 0.9rem;
    padding-inline: 0.4rem;
    overflow-x: auto;
    color: var(--gold-ink);
    scrollbar-width: thin;
    white-space: nowrap;
  }

  .tools {
    gap: 0.25rem;
  }

  .tools > .button {
    flex: none;
  }

  .list {
    position: relative;
    flex: 1 0 0;
    min-height: 4.5rem;
    overflow-y: auto;
  }

  @media (width >= 44rem) {
    .solving {
      display: grid;
      grid-template:
        'squares progress' auto 'squares clue' auto 'squares list' minmax(0, 1fr) 'squares controls' auto /
        minmax(0, min(100dvh - 5rem, 50rem)) minmax(19rem, 26rem);
      gap: min(0.8rem, 1.5dvh) min(2rem, 3vw);
      justify-content: center;
      max-width: none;
      max-height: 54rem;
      padding: min(1.5rem, 2dvh) 2.75rem;
    }

    .progress {
      grid-area: progress;
      padding: 0;
    }

    .squares {
      grid-area: squares;
      padding: min(0.75rem, 1.5dvh);
    }

    .clue {
      grid-area: clue;
    }

    .bank {
      flex-wrap: wrap;
      row-gap: 0;
      max-height: 15dvh;
    }

    .list {
      grid-area: list;
      min-height: 0;
    }

    .controls {
      grid-area: controls;
    }
  }
</style>
