import type { InterfaceLanguage } from '@gridhall/shared/core/languages';
import { untrack } from 'svelte';
import { freshTheme } from '../../device/met-words';
import { preferences } from '../../device/preferences.svelte';
import type { WordParty } from './party.svelte';

/**
 * The language of the themes on offer, and of the next one to be played. It is the chosen theme's own,
 * until a host switches either it or their page's language. It lives as long as the component that made it.
 */
export class ThemeLanguage {
  current: InterfaceLanguage;

  constructor(party: WordParty) {
    const { room } = party;
    const ofTheme = $derived(party.table.source.theme && (party.table.source.language as InterfaceLanguage));
    this.current = $derived(ofTheme ?? preferences.language);

    let ofPage = preferences.language;
    $effect(() => {
      if (preferences.language === ofPage) return;
      ofPage = preferences.language;
      if (untrack(() => room.directs)) this.current = ofPage;
    });
    $effect(() => {
      const { phase, source } = party.table;
      const { theme } = source;
      const language = this.current;
      if (phase !== 'lobby' || !room.directs || !theme || language === ofTheme) return;
      untrack(() => room.session.play({ type: 'choose', source: freshTheme(language, theme) }));
    });
  }
}
