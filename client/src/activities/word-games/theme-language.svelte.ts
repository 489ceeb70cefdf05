import type { ThemeLanguage } from '@gridhall/shared/themes/ids';
import { untrack } from 'svelte';
import { freshTheme, ownThemeLanguage } from '../../device/met-words';
import type { WordGame } from './game.svelte';

/**
 * The language of the themes on offer, and of the next one to be played. It is the chosen theme's own,
 * until a host switches either it or their page's language. It lives as long as the component that made it.
 */
export class ThemeLanguageChoice {
  current: ThemeLanguage;

  constructor(game: WordGame) {
    const { room } = game;
    const ofTheme = $derived(game.table.source.theme && (game.table.source.language as ThemeLanguage));
    this.current = $derived(ofTheme ?? ownThemeLanguage());

    let ofPage = ownThemeLanguage();
    $effect(() => {
      if (ownThemeLanguage() === ofPage) return;
      ofPage = ownThemeLanguage();
      if (untrack(() => room.directs)) this.current = ofPage;
    });
    $effect(() => {
      const { phase, source } = game.table;
      const language = this.current;
      if (phase !== 'lobby' || !room.directs || !source.theme || language === ofTheme) return;
      const offered = game.themesIn(language);
      const theme = offered.find(({ id }) => id === source.theme) ?? offered[0];
      untrack(() => room.session.play({ type: 'choose', source: freshTheme(language, theme?.id) }));
    });
  }
}
