<script lang="ts">
  import { THEMES, type Theme } from '@gridhall/shared/themes/themes';
  import type { Entry } from '@gridhall/shared/wordsearch/word';
  import { preferences } from '../device/preferences.svelte';
  import { listText as t } from '../i18n/generated/lists';
  import Confirm from '../ui/Confirm.svelte';

  /** `replaced` is what a theme would take the place of. If that is someone's own work, they are asked first. */
  const { replaced, onpick }: { replaced: readonly Entry[]; onpick: (theme: Theme) => void } = $props();
  let asked = $state.raw<Theme | null>(null);

  function textOf(entries: readonly Entry[]): string {
    return entries.map(({ label, clue = '' }) => `${label}\t${clue}`).join('\n');
  }

  function pick(theme: Theme): void {
    const isTheme = Object.values(THEMES).some((themes) =>
      themes.some(({ entries }) => textOf(entries) === textOf(replaced)),
    );
    if (replaced.length > 0 && !isTheme) asked = theme;
    else onpick(theme);
  }
</script>

<h3>{t.themes}</h3>
<div class="themes">
  {#each THEMES[preferences.language] as theme (theme.id)}
    <button class="button" onclick={() => pick(theme)}>{theme.title}</button>
  {/each}
</div>
{#if asked}
  {const theme = $derived(asked)}
  <Confirm
    title={t.replacing.title({ theme: theme.title })}
    loss={t.replacing.loss({ words: replaced.length })}
    deed={t.replacing.deed}
    onconfirm={() => onpick(theme)}
    onclose={() => (asked = null)}
  />
{/if}

<style>
  .themes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: 0.5rem;
  }
</style>
