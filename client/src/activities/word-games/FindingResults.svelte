<script lang="ts">
  import type { KeyView } from '@gridhall/shared/activities/word-games/find-views';
  import type { Standing } from '@gridhall/shared/activities/word-games/finding';
  import type { ComponentProps } from 'svelte';
  import { huntText } from '../../i18n/generated/hunt';
  import Podium from '../../room/round/Podium.svelte';
  import { sayWinner } from '../../room/round/verdict';
  import { minutesAndSeconds } from '../../room/table-clock.svelte';
  import type { FindingGame } from './game.svelte';
  import Results from './Results.svelte';
  import Team from './Team.svelte';

  interface Props extends Omit<ComponentProps<typeof Results>, 'headline' | 'hasWon' | 'outcome'> {
    game: FindingGame;
    key: KeyView;
    /** For a round that was no contest. */
    headlines: { readonly all: string; part(count: { found: number; total: number }): string };
  }

  const { game, key, headlines, ...rest }: Props = $props();
  const { room, wordCount } = $derived(game);
  const foundCount = $derived(game.foundCount - game.finds.filter(({ isGiven }) => isGiven).length);
  const { settings, standings } = $derived(game.table);
  const isTeam = $derived(settings.mode === 'together');
  const { standing } = $derived(game.seat);
  const t = $derived(huntText.results);
  const finishers = $derived(
    standings.map((one) => ({
      ...one,
      who: game.cast(one.member),
      result: one.found,
      unit: t.unit({ found: one.found }),
      detail: detailOf(one),
    })),
  );
  const isAllFound = $derived(foundCount === wordCount);
  /** Empty unless there was a contest: rivals, and something found. */
  const winners = $derived(
    standings.length > 1 && !isTeam ? standings.filter(({ place, found }) => place === 1 && found > 0) : [],
  );
  const hasWon = $derived(winners.length > 0 ? standing?.place === 1 : isAllFound);
  const headline = $derived.by(() => {
    if (winners.length > 0) return sayWinner(winners, game.cast);
    return isAllFound ? headlines.all : headlines.part({ found: foundCount, total: wordCount });
  });

  function timeOf({ time }: Standing): string {
    return minutesAndSeconds(Math.floor(time / 1000));
  }

  function detailOf(one: Standing): string {
    const time = settings.ranksByTime && one.found > 0 ? [timeOf(one)] : [];
    return [t.hints({ hints: one.hints }), ...time].join(' · ');
  }
</script>

<Results {game} {headline} {hasWon} {...rest}>
  {#snippet outcome()}
    {#if isTeam && game.showsFinders && game.finds.length > 0}
      <Team {game} {key} />
    {:else if finishers.length > 1 && standings.some(({ found }) => found > 0)}
      <Podium {room} {finishers} />
    {:else if standing}
      <p class="own">
        {huntText.words({ found: standing.found })}
        {standing.found > 0 ? t.time({ time: timeOf(standing) }) : ''} · {t.hints({ hints: standing.hints })}
        {#if game.hasCompany && !isTeam && !settings.liveStandings && room.showsPlace}<b>
            {t.place({ place: standing.place })}
          </b>{/if}
      </p>
    {/if}
    {#if key.message}
      <p class="note message"><span>{t.message}</span> <bdi>{key.message.text}</bdi></p>
    {/if}
  {/snippet}
</Results>

<style>
  .own {
    color: var(--muted);
  }

  .own b,
  .message bdi {
    display: block;
    color: var(--ink);
    font-size: 1.25rem;
    font-weight: 600;
  }

  .message span {
    color: var(--gold-ink);
  }
</style>
