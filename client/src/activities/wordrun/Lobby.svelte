<script lang="ts">
  import { SIDES } from '@gridhall/shared/activities/wordrun/sides';
  import { runText } from '../../i18n/generated/wordrun';
  import Segmented from '../../ui/Segmented.svelte';
  import Lobby from '../word-games/Lobby.svelte';
  import Settings from '../word-games/Settings.svelte';
  import type { ThemeLanguage } from '../word-games/theme-language.svelte';
  import type { Party } from './party.svelte';

  const { party, themeLanguage }: { party: Party; themeLanguage: ThemeLanguage } = $props();
  const { settings, source } = $derived(party.table);
  const { room } = $derived(party);
  const t = $derived(runText.lobby);
</script>

<Lobby {party} {themeLanguage} text={t}>
  <p class="hint">{t.rule}</p>
  {#if !source.hasClues}<p class="note">{t.noClues}</p>{/if}
  <Settings {party} mentions={[source.hasClues && settings.asks === 'clue' && t.sides.clue]}>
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
