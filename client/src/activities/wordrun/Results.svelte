<script lang="ts">
  import { isRecall } from '@gridhall/shared/activities/wordrun/verdicts';
  import { runText } from '../../i18n/generated/wordrun';
  import Podium from '../../room/round/Podium.svelte';
  import { sayWinner } from '../../room/round/verdict';
  import Picture from '../../ui/Picture.svelte';
  import Results from '../word-games/Results.svelte';
  import type { ThemeLanguageChoice } from '../word-games/theme-language.svelte';
  import type { RunGame } from './game.svelte';
  import Recap from './Recap.svelte';

  const { game, themeLanguage }: { game: RunGame; themeLanguage: ThemeLanguageChoice } = $props();
  const { room } = $derived(game);
  const { standings } = $derived(game.table);
  const { run, recap } = $derived(game.seat);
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
  const headline = $derived(winners.length > 0 ? sayWinner(winners, game.cast) : run ? tally : game.title);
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

<Results activity="wordrun" {game} {themeLanguage} {headline} {hasWon}>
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
