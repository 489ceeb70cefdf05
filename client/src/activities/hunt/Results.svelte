<script lang="ts">
  import { huntText } from '../../i18n/generated/hunt';
  import FindingResults from '../word-games/FindingResults.svelte';
  import type { ThemeLanguage } from '../word-games/theme-language.svelte';
  import AnswerKey from './AnswerKey.svelte';
  import ClassReactions from './field/ClassReactions.svelte';
  import type { Party } from './party.svelte';

  const { party, themeLanguage }: { party: Party; themeLanguage: ThemeLanguage } = $props();
  const { course, key } = $derived(party.table);
</script>

{#if course && key}
  <FindingResults
    activity="hunt"
    {party}
    {key}
    {themeLanguage}
    headlines={{ all: huntText.allFound, part: huntText.results.partlyFound }}
  >
    <AnswerKey {party} {course} {key} />
    {#snippet extra()}<ClassReactions {party} />{/snippet}
  </FindingResults>
{/if}
