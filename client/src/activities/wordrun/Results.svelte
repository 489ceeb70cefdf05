<script lang="ts">
  import { isRecall } from '@gridhall/shared/activities/wordrun/verdicts';
  import { roundText } from '../../i18n/generated/frame';
  import { runText } from '../../i18n/generated/wordrun';
  import Podium from '../../room/round/Podium.svelte';
  import Picture from '../../ui/Picture.svelte';
  import Results from '../word-games/Results.svelte';
  import type { ThemeLanguage } from '../word-games/theme-language.svelte';
  import type { Party } from './party.svelte';
  import Recap from './Recap.svelte';

  const { party, themeLanguage }: { party: Party; themeLanguage: ThemeLanguage } = $props();
  const { room } = $derived(party);
  const { standings } = $derived(party.table);
  const { run, recap } = $derived(party.seat);
  const t = $derived(runText.results);
  const listed = $derived((recap ?? []).filter(({ isReview }) => !isReview));
  const recalled = $derived(listed.filter(({ first }) => isRecall(first)).length);
  const tally = $derived(t.tally({ recalled, words: listed.length }));
  const winners = $derived(
    standings.length > 1 ? standings.filter(({ place, gems }) => place === 1 && gems > 0) : [],
  );
  const hasWon = $derived(
    winners.length > 0 ? winners.some(({ member }) => member === room.me.id) : recalled === listed.length,
  );
  const headline = $derived.by(() => {
    const [first, second] = winners;
    if (!first) return run ? tally : party.title;
    if (second) return roundText.tie;
    return hasWon ? roundText.youWin : roundText.wins({ name: party.cast(first.member).name });
  });
  const finishers = $derived(
    standings.map(({ member, place, gems, recalled }) => ({
      member,
      place,
      result: gems,
      unit: t.unit({ gems }),
      detail: t.recalledCount({ recalled }),
    })),
  );
</script>

<Results activity="wordrun" {party} {themeLanguage} {headline} {hasWon}>
  {#snippet outcome()}
    {#if winners.length > 0}
      <Podium {room} {finishers} />
      {#if run}<p>{tally}</p>{/if}
    {:else if run}
      <p class="row gems"><Picture name="gem" size="1.4em" />{runText.gems({ gems: run.gems })}</p>
    {/if}
  {/snippet}
  <Recap recap={recap ?? []} isWatching={!run} />
</Results>

<style>
  .gems {
    justify-content: center;
    font-size: 1.25rem;
  }
</style>
