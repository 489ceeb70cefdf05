<script lang="ts">
  import { THEMES_FOR, type Audience, type ThemeId } from '@gridhall/shared/themes/ids';
  import type { Theme } from '@gridhall/shared/themes/theme';
  import { THEME_TITLES } from '@gridhall/shared/themes/titles';
  import type { Entry } from '@gridhall/shared/wordsearch/word';
  import { preferences } from '../device/preferences.svelte';
  import { listText as t } from '../i18n/generated/lists';
  import Confirm from '../ui/Confirm.svelte';
  import { fetchTheme, type FetchedTheme } from './fetch-theme';

  /** `replaced` is what a theme would take the place of. If that is someone's own work, they are asked first. */
  const { replaced, onpick }: { replaced: readonly Entry[]; onpick: (theme: Theme) => void } = $props();
  const titles = $derived(THEME_TITLES[preferences.language]);
  let asked = $state.raw<{ title: string; theme: FetchedTheme } | null>(null);

  async function pick(id: ThemeId): Promise<void> {
    const theme = await fetchTheme(preferences.language, id);
    if (theme?.areAllOffered(replaced)) onpick(theme.take());
    else if (theme) asked = { title: titles[id], theme };
  }
</script>

{#snippet buttons(audience: Audience)}
  <div class="themes">
    {#each THEMES_FOR[audience] as id (id)}<button class="button" onclick={() => pick(id)}>
        {titles[id]}
      </button>{/each}
  </div>
{/snippet}

<h3>{t.themes}</h3>
{@render buttons('everyone')}
<details><summary>{t.forGrownUps}</summary>{@render buttons('grown-ups')}</details>
{#if asked}
  {const { title, theme } = $derived(asked)}
  <Confirm
    title={t.replacing.title({ theme: title })}
    loss={t.replacing.loss({ words: replaced.length })}
    deed={t.replacing.deed}
    onconfirm={() => onpick(theme.take())}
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
