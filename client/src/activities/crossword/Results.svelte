<script lang="ts">
  import { listed } from '../../i18n/formats';
  import { crosswordText as t } from '../../i18n/generated/crossword';
  import { huntText } from '../../i18n/generated/hunt';
  import FindingResults from '../word-games/FindingResults.svelte';
  import type { ThemeLanguageChoice } from '../word-games/theme-language.svelte';
  import Clues from './Clues.svelte';
  import Squares from './Squares.svelte';
  import type { CrosswordGame } from './game.svelte';

  const { game, themeLanguage }: { game: CrosswordGame; themeLanguage: ThemeLanguageChoice } = $props();
  const { course, key } = $derived(game.table);
</script>

{#if course && key}
  <FindingResults
    activity="crossword"
    {game}
    {key}
    {themeLanguage}
    headlines={{ all: t.allSolved, part: t.partlySolved }}
  >
    <section class="stack" aria-label={huntText.results.key}>
      <div class="card paper stack"><Squares {game} {course} /></div>
      <Clues {game} {course} />
      {#if key.leftOut.length > 0}<p class="hint">
          {huntText.results.leftOut({ labels: listed(key.leftOut) })}
        </p>{/if}
    </section>
  </FindingResults>
{/if}

<style>
  .card {
    gap: 0;
    padding: 0.4rem;
  }
</style>
