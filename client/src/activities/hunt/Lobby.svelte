<script lang="ts">
  import { LISTS } from '@gridhall/shared/activities/hunt/choices';
  import type { HuntSettings } from '@gridhall/shared/activities/hunt/commands';
  import { DIFFICULTIES } from '@gridhall/shared/wordsearch/draft';
  import { huntText, lobbyText as t } from '../../i18n/generated/hunt';
  import Segmented from '../../ui/Segmented.svelte';
  import Lobby from '../word-games/Lobby.svelte';
  import Settings from '../word-games/Settings.svelte';
  import type { ThemeLanguageChoice } from '../word-games/theme-language.svelte';
  import type { HuntGame } from './game.svelte';

  const { game, themeLanguage }: { game: HuntGame; themeLanguage: ThemeLanguageChoice } = $props();
  const { settings, source } = $derived(game.table);
  const disabled = $derived(!game.room.directs);
  const isArranged = $derived(source.kind === 'theme' || source.kind === 'list');
  const mentions = $derived([
    source.hasClues && settings.list !== 'words' && t.lists[settings.list],
    isArranged && settings.difficulty !== 'medium' && t.difficulties[settings.difficulty],
  ]);

  function set(settings: Partial<HuntSettings>): void {
    game.room.session.play({ type: 'configure', settings });
  }
</script>

<Lobby {game} {themeLanguage} text={huntText.lobby}>
  <Settings {game} blurbs={huntText.lobby.blurbs} {mentions}>
    {#if source.hasClues}
      <Segmented
        label={t.list}
        options={LISTS.filter((list) => list !== 'words' || !source.cluesOnly).map(
          (list) => [list, t.lists[list]] as const,
        )}
        value={settings.list}
        {disabled}
        onchange={(list) => set({ list })}
      />
      {#if settings.list === 'matched'}<p class="hint">{t.matchedHint}</p>{/if}
    {/if}
    {#if isArranged}
      <Segmented
        label={t.difficulty}
        options={DIFFICULTIES.map((difficulty) => [difficulty, t.difficulties[difficulty]] as const)}
        value={settings.difficulty}
        {disabled}
        onchange={(difficulty) => set({ difficulty })}
      />
    {/if}
  </Settings>
</Lobby>
