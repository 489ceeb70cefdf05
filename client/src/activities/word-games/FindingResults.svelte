<script lang="ts">
  import type { KeyView } from '@gridhall/shared/activities/word-games/find-views';
  import type { Standing } from '@gridhall/shared/activities/word-games/finding';
  import type { ComponentProps } from 'svelte';
  import { roundText } from '../../i18n/generated/frame';
  import { huntText } from '../../i18n/generated/hunt';
  import Podium from '../../room/round/Podium.svelte';
  import { minutesAndSeconds } from '../../room/table-clock.svelte';
  import type { FindingParty } from './party.svelte';
  import Results from './Results.svelte';
  import Team from './Team.svelte';

  interface Props extends Omit<ComponentProps<typeof Results>, 'headline' | 'hasWon' | 'outcome'> {
    party: FindingParty;
    key: KeyView;
    /** For a round that was no contest. */
    headlines: { readonly all: string; part(count: { found: number; total: number }): string };
  }

  const { party, key, headlines, ...rest }: Props = $props();
  const { room, wordCount } = $derived(party);
  const foundCount = $derived(party.foundCount - party.finds.filter(({ isGiven }) => isGiven).length);
  const { settings, standings } = $derived(party.table);
  const isTeam = $derived(settings.mode === 'together');
  const { standing } = $derived(party.seat);
  const t = $derived(huntText.results);
  const finishers = $derived(
    standings.map((one) => ({
      ...one,
      who: party.cast(one.member),
      result: one.found,
      unit: t.unit({ found: one.found }),
      detail: detailOf(one),
    })),
  );
  const isAllFound = $derived(foundCount === wordCount);
  /** Null unless there was a contest: rivals, and something found. */
  const contest = $derived.by(() => {
    const [first, second] = standings;
    return first?.found && second && !isTeam ? { first, isTied: second.place === 1 } : null;
  });
  const hasWon = $derived(contest ? standing?.place === 1 : isAllFound);
  const headline = $derived.by(() => {
    if (!contest) return isAllFound ? headlines.all : headlines.part({ found: foundCount, total: wordCount });
    if (contest.isTied) return roundText.tie;
    return hasWon ? roundText.youWin : roundText.wins({ name: party.cast(contest.first.member).name });
  });

  function timeOf({ time }: Standing): string {
    return minutesAndSeconds(Math.floor(time / 1000));
  }

  function detailOf(one: Standing): string {
    const time = settings.ranksByTime && one.found > 0 ? [timeOf(one)] : [];
    return [t.hints({ hints: one.hints }), ...time].join(' · ');
  }
</script>

<Results {party} {headline} {hasWon} {...rest}>
  {#snippet outcome()}
    {#if isTeam && party.showsFinders && party.finds.length > 0}
      <Team {party} {key} />
    {:else if finishers.length > 1 && standings.some(({ found }) => found > 0)}
      <Podium {room} {finishers} />
    {:else if standing}
      <p class="own">
        {huntText.words({ found: standing.found })}
        {standing.found > 0 ? t.time({ time: timeOf(standing) }) : ''} · {t.hints({ hints: standing.hints })}
        {#if party.hasCompany && !isTeam && !settings.liveStandings && room.showsPlace}<b>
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
