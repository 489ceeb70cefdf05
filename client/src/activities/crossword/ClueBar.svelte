<script lang="ts">
  import type { CrosswordCommand } from '@gridhall/shared/activities/crossword/commands';
  import type { CrosswordCue } from '@gridhall/shared/activities/crossword/types';
  import { isShowing } from '@gridhall/shared/room/view';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { onMount, type Snippet } from 'svelte';
  import { crosswordText as t } from '../../i18n/generated/crossword';
  import { roundText } from '../../i18n/generated/frame';
  import { huntText } from '../../i18n/generated/hunt';
  import { messages } from '../../ui/messages.svelte';
  import { playSound } from '../../ui/sounds';
  import { findOf } from '../word-games/game.svelte';
  import type { CrosswordGame } from './game.svelte';
  import type { Pencil } from './pencil.svelte';
  import { clueName, clueText } from './wording';

  /** The clue in hand, and the news of it. It holds the text box, so that a phone keeps it above the keyboard. */
  interface Props {
    game: CrosswordGame;
    pencil: Pencil;
    isTimeUp: boolean;
    children: Snippet;
  }

  const NEWS_MS = 3000;

  const { game, pencil, isTimeUp, children }: Props = $props();
  const { room, seat } = $derived(game);
  const { clue } = $derived(pencil);
  let news = $state.raw<{ text: string; tone: 'good' | 'bad' | 'plain' } | null>(null);
  const closing = $derived(
    [
      game.foundCount === game.wordCount && t.allSolved,
      seat.isFinished && game.hasCompany && roundText.waiting,
      isTimeUp && huntText.timeUp,
    ]
      .filter(Boolean)
      .join(' '),
  );
  const status = $derived.by((): typeof news => {
    const plain = (text: string): typeof news => ({ text, tone: 'plain' });
    if (seat.isHeld) return plain(t.slowDown);
    if (room.status === 'reconnecting' && room.pendingCount > 0) return plain(t.kept);
    return news ?? (game.isWrong(pencil.cursor.word) ? { text: t.notQuite, tone: 'bad' } : null);
  });
  let fading: number | undefined;

  function tell(text: string, tone: 'good' | 'bad' | 'plain'): void {
    news = { text, tone };
    messages.announce(text);
    clearTimeout(fading);
    fading = window.setTimeout(() => (news = null), NEWS_MS);
  }

  function onCue(cue: CrosswordCue): void {
    const { label = '', isGiven } = findOf(game.finds, cue.word) ?? {};
    const other = game.table.course?.list[cue.word];
    if (cue.type === 'checked') tell(t.checked({ wrong: cue.wrong }), cue.wrong > 0 ? 'bad' : 'good');
    else if (cue.type === 'found')
      tell((isGiven ? t.wasGiven : t.solved)({ label }), isGiven ? 'plain' : 'good');
    else tell(other && other !== clue ? t.otherNotQuite({ clue: clueName(other) }) : t.notQuite, 'bad');
    playSound(cue.type === 'found' ? 'item' : 'drop');
  }

  onMount(() =>
    room.session.on({
      cue: (cue) => isShowing(room.view, 'crossword') && onCue(cue as CrosswordCue),
      refused({ code }, sent) {
        if (code === 'slow-down') tell(t.slowDown, 'plain');
        const isCheck = sent.type === 'play' && (sent.command as CrosswordCommand).type === 'check';
        if (code === 'no-such-hint' && isCheck) tell(t.nothingToCheck, 'plain');
      },
    }),
  );
</script>

<div class="row bar">
  <button class="button icon quiet turns" aria-label={t.previous} onclick={() => pencil.skip(-1)}>
    <ChevronLeft size={22} />
  </button>
  <div class="grow middle">
    {#if closing}<p class="text good" role="status">{closing}</p>{:else}
      <p class="row spread top">
        <span class="name" data-clue-name>{clueName(clue)} ({clue.lengths})</span>
        {#if status}<span class="clip {status.tone}" data-news>{status.text}</span>{/if}
      </p>
      <p class="text" dir="auto" data-clue>{clueText(clue)}</p>
    {/if}
    {@render children()}
  </div>
  <button class="button icon quiet turns" aria-label={t.next} onclick={() => pencil.skip(1)}>
    <ChevronRight size={22} />
  </button>
</div>

<style>
  .bar {
    flex: none;
    gap: 0;
    border: 2px solid var(--line);
    border-radius: 0.8rem;
    background: var(--card);
  }

  .bar:focus-within {
    border-color: var(--action);
  }

  .button {
    align-self: stretch;
    width: 2.1rem;
    min-width: 0;
    height: auto;
  }

  :global([dir='rtl']) .turns {
    transform: scaleX(-1);
  }

  .middle {
    position: relative;
    min-width: 0;
    padding-block: 0.15rem;
  }

  .top {
    color: var(--muted);
    font-size: 0.8125rem;
    line-height: 1.3;
  }

  .name {
    flex: none;
  }

  .good {
    color: var(--good);
    font-weight: 600;
  }

  .bad {
    color: var(--danger);
    font-weight: 600;
  }

  /* Two lines are kept for it, so that the grid seldom moves as the clue changes. */
  .text {
    min-height: 2.4em;
    max-height: 6em;
    overflow-y: auto;
    font-size: clamp(1rem, 1.6vw, 1.2rem);
    font-weight: 500;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
