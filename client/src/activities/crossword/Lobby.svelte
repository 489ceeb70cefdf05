<script lang="ts">
  import { crosswordText as t } from '../../i18n/generated/crossword';
  import Lobby from '../word-games/Lobby.svelte';
  import Settings from '../word-games/Settings.svelte';
  import type { ThemeLanguage } from '../word-games/theme-language.svelte';
  import type { Party } from './party.svelte';

  const { party, themeLanguage }: { party: Party; themeLanguage: ThemeLanguage } = $props();
  const { settings, source } = $derived(party.table);
  const { room } = $derived(party);
</script>

<Lobby {party} {themeLanguage} text={t.lobby}>
  {#if !source.hasClues}<p class="note">{t.lobby.noClues}</p>{/if}
  <Settings {party} blurbs={t.lobby.blurbs} mentions={[settings.wordBank && !source.cluesOnly && t.bank]}>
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
