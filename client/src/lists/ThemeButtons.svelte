<script lang="ts">
  import { THEME_LANGUAGES, THEMES_FOR, type ThemeLanguage } from '@gridhall/shared/themes/ids';
  import type { Theme } from '@gridhall/shared/themes/theme';
  import { titlesIn, type ThemeTitle } from '@gridhall/shared/themes/titles';
  import type { Entry } from '@gridhall/shared/wordsearch/word';
  import { ownThemeLanguage } from '../device/met-words';
  import { listText as t } from '../i18n/generated/lists';
  import Confirm from '../ui/Confirm.svelte';
  import { fetchTheme, type FetchedTheme } from './fetch-theme';
  import WordsLanguageSelect from './WordsLanguageSelect.svelte';

  interface Props {
    /** What a theme would take the place of. If that is someone's own work, they are asked first. */
    replaced: readonly Entry[];
    onpick: (theme: Theme, language: ThemeLanguage) => void;
  }

  const { replaced, onpick }: Props = $props();
  let language = $state(ownThemeLanguage());
  const forGrownUps = $derived(titlesIn(language, THEMES_FOR['grown-ups']));
  let asked = $state.raw<{ title: string; theme: FetchedTheme } | null>(null);

  async function pick({ id, title }: ThemeTitle): Promise<void> {
    const theme = await fetchTheme(language, id);
    if (theme?.areAllOffered(replaced)) onpick(theme.take(), theme.language);
    else if (theme) asked = { title, theme };
  }
</script>

{#snippet buttons(titles: readonly ThemeTitle[])}
  <div class="themes">
    {#each titles as one (one.id)}<button class="button" onclick={() => pick(one)}>{one.title}</button>{/each}
  </div>
{/snippet}

<div class="row wrap spread">
  <h3>{t.themes}</h3>
  <WordsLanguageSelect offered={THEME_LANGUAGES} bind:value={language} />
</div>
{@render buttons(titlesIn(language, THEMES_FOR.everyone))}
{#if forGrownUps.length > 0}<details>
    <summary>{t.forGrownUps}</summary>{@render buttons(forGrownUps)}
  </details>{/if}
{#if asked}
  {const { title, theme } = $derived(asked)}
  <Confirm
    title={t.replacing.title({ theme: title })}
    loss={t.replacing.loss({ words: replaced.length })}
    deed={t.replacing.deed}
    onconfirm={() => onpick(theme.take(), theme.language)}
    onclose={() => (asked = null)}
  />
{/if}

<style>
  summary {
    padding-block: 0.6rem;
  }

  .themes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: 0.5rem;
  }
</style>
