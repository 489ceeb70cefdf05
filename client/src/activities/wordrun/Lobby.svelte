<script lang="ts">
  import { SIDES } from '@gridhall/shared/activities/wordrun/sides';
  import { runText } from '../../i18n/generated/wordrun';
  import Segmented from '../../ui/Segmented.svelte';
  import Lobby from '../word-games/Lobby.svelte';
  import Settings from '../word-games/Settings.svelte';
  import type { ThemeLanguageChoice } from '../word-games/theme-language.svelte';
  import type { RunGame } from './game.svelte';

  const { game, themeLanguage }: { game: RunGame; themeLanguage: ThemeLanguageChoice } = $props();
  const { settings, source } = $derived(game.table);
  const { room } = $derived(game);
  const t = $derived(runText.lobby);
</script>

<Lobby {game} {themeLanguage} text={t}>
  <p class="hint">{t.rule}</p>
  {#if !source.hasClues}<p class="note">{t.noClues}</p>{/if}
  <Settings {game} mentions={[source.hasClues && settings.asks === 'clue' && t.sides.clue]}>
    {#if source.hasClues}
      <Segmented
        label={t.asks}
        options={SIDES.map((side) => [side, t.sides[side]] as const)}
        value={settings.asks}
        disabled={!room.directs}
        onchange={(asks) => room.session.play({ type: 'configure', settings: { asks } })}
      />
    {/if}
  </Settings>
</Lobby>
