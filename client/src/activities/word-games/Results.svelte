<script lang="ts">
  import { metKey } from '@gridhall/shared/themes/met';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { onMount, type Snippet } from 'svelte';
  import { freshTheme } from '../../device/met-words';
  import { noteMetWords } from '../../device/note-met-words';
  import { common } from '../../i18n/generated/frame';
  import { huntText } from '../../i18n/generated/hunt';
  import WinTally from '../../room/party/WinTally.svelte';
  import '../../room/round/action-bar.css';
  import ResultHeadline from '../../room/round/ResultHeadline.svelte';
  import '../../room/round/settling.css';
  import WaitingNote from '../../room/round/WaitingNote.svelte';
  import Onward from '../../solo/Onward.svelte';
  import ShareButton from '../../solo/ShareButton.svelte';
  import Summary from '../../solo/Summary.svelte';
  import type { WordGame } from './game.svelte';
  import type { ThemeLanguageChoice } from './theme-language.svelte';

  interface Props {
    activity: 'hunt' | 'crossword' | 'wordrun';
    game: WordGame;
    themeLanguage: ThemeLanguageChoice;
    headline: string;
    hasWon: boolean;
    outcome: Snippet;
    /** The answers. */
    children: Snippet;
    /** Beside the button for the next round. */
    extra?: Snippet | undefined;
  }

  const { activity, game, themeLanguage, headline, hasWon, outcome, children, extra }: Props = $props();
  const { room } = $derived(game);
  const { source, hasDraft } = $derived(game.table);
  const t = $derived(huntText.results);

  function playNext(): void {
    room.session.start(activity, { source: freshTheme(themeLanguage.current), begin: true });
  }

  onMount(() => {
    const { language, theme, met } = source;
    if (theme && met) noteMetWords({ key: metKey(language, theme), places: met }, room.roundId);
  });
</script>

<div class="results">
  <div class="stack outcome">
    <ResultHeadline text={headline} {hasWon} />
    {@render outcome()}
    {#if room.solo}<Summary outing={room.solo} />{:else if !room.cup}<WinTally {room} />{/if}
    {#if !room.solo && room.directs && room.seated.length === 1}<ShareButton {room} />{/if}
  </div>
  <div class="key">{@render children()}</div>
  <div class="stack actions action-bar settling">
    {#if room.solo}<Onward outing={room.solo} />{:else}
      <div class="row first">
        {#if room.directs}
          <button class="button primary large grow" onclick={playNext}>
            {t.next}<ArrowRight class="follows-text" size={20} />
          </button>
        {:else}
          <div class="grow"><WaitingNote {room} /></div>
        {/if}
        {@render extra?.()}
      </div>
      {#if room.directs}
        <div class="row">
          <button class="button grow" onclick={() => room.session.start(activity, {})}>{t.change}</button>
          {#if source.kind === 'list'}
            <button class="button grow" onclick={() => room.session.start(activity, { begin: true })}>
              {activity === 'wordrun' ? t.sameList : t.sameWords}
            </button>
          {/if}
          {#if hasDraft}
            <button class="button grow" onclick={() => room.session.start('build', {})}>
              {t.build}
            </button>
          {/if}
          <button
            class="button grow"
            onclick={() => room.session.start('race', { defaults: { tricks: true } })}
          >
            {common.activities.race.name}
          </button>
        </div>
      {/if}
    {/if}
  </div>
</div>

<style>
  .results {
    display: grid;
    flex: 1 0 auto;
    grid-template: 'outcome' auto 'key' 1fr 'actions' auto / minmax(0, 30rem);
    gap: 0.75rem;
    justify-content: center;
    padding: 0.75rem 0.75rem 0;
  }

  .outcome {
    grid-area: outcome;
    overflow-wrap: anywhere;
    text-align: center;
  }

  .key {
    grid-area: key;
  }

  .actions {
    grid-area: actions;
    gap: 0.4rem;
    padding-block: 0.5rem 0.75rem;
  }

  .first {
    position: relative;
  }

  .actions .button:not(.primary) {
    align-self: stretch;
    padding-inline: 0.3rem;
    font-size: 0.875rem;
  }

  @media (width >= 44rem) {
    .results {
      /* However long the key's list is, the outcome stays on the first screen. */
      grid-template:
        'key outcome' minmax(min-content, 52dvh) 'key actions' 1fr / minmax(16rem, min(100dvh - 15rem, 42rem))
        minmax(17rem, 25rem);
      gap: 1rem min(3.5rem, 4vw);
      padding: 1.5rem;
    }

    .outcome {
      align-self: end;
    }

    .key {
      align-self: center;
    }

    .actions {
      align-self: start;
    }
  }
</style>
