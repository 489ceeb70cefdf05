<script lang="ts">
  import { huntText } from '../../i18n/generated/hunt';
  import FindingResults from '../word-games/FindingResults.svelte';
  import type { ThemeLanguageChoice } from '../word-games/theme-language.svelte';
  import AnswerKey from './AnswerKey.svelte';
  import ClassReactions from './field/ClassReactions.svelte';
  import type { HuntGame } from './game.svelte';

  const { game, themeLanguage }: { game: HuntGame; themeLanguage: ThemeLanguageChoice } = $props();
  const { course, key } = $derived(game.table);
</script>

{#if course && key}
  <FindingResults
    activity="hunt"
    {game}
    {key}
    {themeLanguage}
    headlines={{ all: huntText.allFound, part: huntText.results.partlyFound }}
  >
    <AnswerKey {game} {course} {key} />
    {#snippet extra()}<ClassReactions {game} />{/snippet}
  </FindingResults>
{/if}
