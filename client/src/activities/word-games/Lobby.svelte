<script lang="ts">
  import { THEME_LANGUAGES } from '@gridhall/shared/themes/ids';
  import Play from '@lucide/svelte/icons/play';
  import type { Snippet } from 'svelte';
  import { freshTheme } from '../../device/met-words';
  import { common } from '../../i18n/generated/frame';
  import { lobbyText as t } from '../../i18n/generated/hunt';
  import WordsLanguageSelect from '../../lists/WordsLanguageSelect.svelte';
  import '../../room/round/action-bar.css';
  import BotChips from '../../room/round/BotChips.svelte';
  import PlayerChips from '../../room/round/PlayerChips.svelte';
  import WaitingNote from '../../room/round/WaitingNote.svelte';
  import Picture from '../../ui/Picture.svelte';
  import { cardOf } from '../cards';
  import type { WordGame } from './game.svelte';
  import PuzzlePicker from './PuzzlePicker.svelte';
  import type { ThemeLanguageChoice } from './theme-language.svelte';

  const NAMED_AWAY = 3;

  interface Props {
    game: WordGame;
    themeLanguage: ThemeLanguageChoice;
    text: {
      readonly start: string;
      readonly arranging: string;
      players(values: { players: number }): string;
    };
    /** The game's settings. */
    children: Snippet;
  }

  const { game, themeLanguage, text, children }: Props = $props();
  const { room } = $derived(game);
  const { phase, source, settings, hasFailed } = $derived(game.table);
  const { picture } = $derived(cardOf(room.view.table.activity));
  const away = $derived(room.seated.filter(({ present, role }) => !present && role !== 'spectator'));
</script>

{#if phase === 'arranging'}
  <div class="stack arranging" role="status">
    <span class="glass"><Picture name={picture} size={52} /></span>
    <h2><bdi>{game.title}</bdi></h2>
    <p class="hint">{text.arranging}</p>
    {#if room.directs}
      <button class="button" onclick={() => room.session.play({ type: 'cancel' })}>{common.cancel}</button>
    {/if}
  </div>
{:else}
  <div class="lobby">
    {#if source.kind === 'draft'}
      <div class="card stack given">
        <span class="glass"><Picture name={picture} size={52} /></span>
        <h2><bdi>{source.title || t.given}</bdi></h2>
        {#if !game.hasCompany}<p class="hint">{t.givenHint}</p>{/if}
        {#if room.directs}
          <button
            class="button small"
            onclick={() =>
              room.session.play({
                type: 'choose',
                source: freshTheme(themeLanguage.current),
              })}
          >
            {t.pickAnother}
          </button>
        {/if}
      </div>
    {:else}
      <div class="stack puzzle">
        <div class="row wrap spread">
          <h2><bdi>{room.directs ? t.title : game.title}</bdi></h2>
          {#if room.directs}
            <WordsLanguageSelect offered={THEME_LANGUAGES} bind:value={themeLanguage.current} />
          {/if}
        </div>
        <PuzzlePicker {game} language={themeLanguage.current} />
      </div>
    {/if}
    <div class="stack choices">
      {@render children()}
      <PlayerChips
        {room}
        heading={text.players({ players: room.players.length + (settings.bots?.length ?? 0) })}
      >
        {#if settings.bots}<BotChips
            {room}
            bots={settings.bots}
            onbots={(bots) => room.session.play({ type: 'configure', settings: { bots } })}
          />{/if}
      </PlayerChips>
      {#if away.length > 0 && !room.classroom}
        <p class="hint">
          {away.length > NAMED_AWAY
            ? t.manyAway({ players: away.length })
            : t.away({ players: away.length, names: game.namesOf(away.map(({ id }) => id)) })}
        </p>
      {/if}
      <div class="stack start action-bar">
        {#if hasFailed}<p class="note problem" role="alert">{t.failed}</p>{/if}
        {#if room.directs}
          <button class="button primary large" onclick={() => room.session.play({ type: 'begin' })}>
            <Play size={20} />{text.start}
          </button>
        {:else}
          <WaitingNote {room} />
        {/if}
      </div>
    </div>
  </div>
{/if}

<style>
  .lobby {
    display: grid;
    flex: 1 0 auto;
    grid-template: auto 1fr / minmax(0, 30rem);
    gap: 0.9rem;
    justify-content: center;
    padding: 0.6rem 0.75rem 0;
  }

  h2 {
    font-size: clamp(1.35rem, 3vw, 2rem);
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .puzzle,
  .choices {
    gap: 0.5rem;
  }

  /* The reactions have the top corner. */
  .puzzle > :first-child {
    padding-inline-end: 2.25rem;
  }

  .given,
  .arranging {
    align-items: center;
    padding: 2rem 1rem;
    text-align: center;
  }

  .arranging {
    margin: auto;
  }

  .glass {
    display: grid;
    padding: 1.1rem;
    border-radius: 30%;
    background: var(--tile);
  }

  .arranging .glass {
    animation: peer 700ms ease-in-out infinite alternate;
  }

  .start {
    margin-top: auto;
    padding-block: 0.4rem 0.75rem;
  }

  @media (width >= 44rem) {
    .lobby {
      grid-template: auto / minmax(0, 34rem) minmax(17rem, 24rem);
      gap: min(3rem, 4vw);
      place-content: center;
      align-items: center;
      padding: 1.5rem 1.5rem 0;
    }

    .puzzle,
    .choices {
      gap: 0.9rem;
    }
  }

  @keyframes peer {
    from {
      transform: rotate(-10deg);
    }

    to {
      transform: rotate(10deg);
    }
  }
</style>
