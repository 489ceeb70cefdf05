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
  import Confetti from '../../room/round/Confetti.svelte';
  import '../../room/round/settling.css';
  import WaitingNote from '../../room/round/WaitingNote.svelte';
  import Onward from '../../solo/Onward.svelte';
  import ShareButton from '../../solo/ShareButton.svelte';
  import Summary from '../../solo/Summary.svelte';
  import { playSound } from '../../ui/sounds';
  import type { WordParty } from './party.svelte';
  import type { ThemeLanguage } from './theme-language.svelte';

  interface Props {
    activity: 'hunt' | 'crossword' | 'wordrun';
    party: WordParty;
    themeLanguage: ThemeLanguage;
    headline: string;
    hasWon: boolean;
    outcome: Snippet;
    /** The answers. */
    children: Snippet;
    /** Beside the button for the next round. */
    extra?: Snippet | undefined;
  }

  const { activity, party, themeLanguage, headline, hasWon, outcome, children, extra }: Props = $props();
  const { room } = $derived(party);
  const { source, hasDraft } = $derived(party.table);
  const t = $derived(huntText.results);
  let heading: HTMLElement;

  function playNext(): void {
    room.session.start(activity, { source: freshTheme(themeLanguage.current), begin: true });
  }

  onMount(() => {
    heading.focus({ preventScroll: true });
    playSound('podium');
    const { language, theme, met } = source;
    if (theme && met)
      noteMetWords(
        { key: metKey(language, theme), places: met },
        `${room.view.room.code}/${room.view.table.round}`,
      );
  });
</script>

{#if hasWon}<Confetti />{/if}
<div class="results">
  <div class="stack outcome">
    <h2 tabindex="-1" bind:this={heading}>{headline}</h2>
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
            {t.next}<ArrowRight size={20} />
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

  /* The reactions have the top corner. */
  h2 {
    padding-inline: 1.9rem;
    outline: 0;
    font-size: clamp(1.75rem, 4vw, 2.5rem);
    font-weight: 700;
    line-height: 1.1;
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
