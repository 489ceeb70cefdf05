<script lang="ts">
  import { crosswordText as t } from '../../i18n/generated/crossword';
  import Lobby from '../word-games/Lobby.svelte';
  import Settings from '../word-games/Settings.svelte';
  import type { ThemeLanguageChoice } from '../word-games/theme-language.svelte';
  import type { CrosswordGame } from './game.svelte';

  const { game, themeLanguage }: { game: CrosswordGame; themeLanguage: ThemeLanguageChoice } = $props();
  const { settings, source } = $derived(game.table);
  const { room } = $derived(game);
</script>

<Lobby {game} {themeLanguage} text={t.lobby}>
  {#if !source.hasClues}<p class="note">{t.lobby.noClues}</p>{/if}
  <Settings {game} blurbs={t.lobby.blurbs} mentions={[settings.wordBank && !source.cluesOnly && t.bank]}>
    {#if !source.cluesOnly}
      <label class="check">
        <input
          type="checkbox"
          checked={settings.wordBank}
          disabled={!room.directs}
          onchange={() =>
            room.session.play({ type: 'configure', settings: { wordBank: !settings.wordBank } })}
        />{t.lobby.wordBank}
      </label>
    {/if}
  </Settings>
</Lobby>
