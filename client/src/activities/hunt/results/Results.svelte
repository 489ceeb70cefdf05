<script lang="ts">
  import type { Standing } from '@gridhall/shared/activities/hunt/types';
  import type { CourseView, KeyView } from '@gridhall/shared/activities/hunt/view-types';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { onMount } from 'svelte';
  import { common, roundText } from '../../../i18n/generated/frame';
  import { huntText } from '../../../i18n/generated/hunt';
  import WinTally from '../../../room/party/WinTally.svelte';
  import '../../../room/round/action-bar.css';
  import Confetti from '../../../room/round/Confetti.svelte';
  import Podium from '../../../room/round/Podium.svelte';
  import { minutesAndSeconds } from '../../../room/table-clock.svelte';
  import '../../../room/round/settling.css';
  import WaitingNote from '../../../room/round/WaitingNote.svelte';
  import { playSound } from '../../../ui/sounds';
  import AnswerKey from './AnswerKey.svelte';
  import type { Party } from '../party.svelte';
  import ClassReactions from '../field/ClassReactions.svelte';
  import Team from '../field/Team.svelte';
  import type { ThemeLanguage } from '../lobby/theme-language.svelte';

  interface Props {
    party: Party;
    course: CourseView;
    key: KeyView;
    themeLanguage: ThemeLanguage;
  }

  const { party, course, key, themeLanguage }: Props = $props();
  const { room, foundCount } = $derived(party);
  const { settings, source, standings, hasDraft } = $derived(party.table);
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
  const isAllFound = $derived(foundCount === course.list.length);
  /** Null unless there was a contest: rivals, and something found. */
  const contest = $derived.by(() => {
    const [first, second] = standings;
    return first?.found && second && !isTeam ? { first, isTied: second.place === 1 } : null;
  });
  const hasWon = $derived(contest ? standing?.place === 1 : isAllFound);
  const headline = $derived.by(() => {
    if (!contest)
      return isAllFound ? huntText.allFound : t.partlyFound({ found: foundCount, total: course.list.length });
    if (contest.isTied) return roundText.tie;
    return hasWon ? roundText.youWin : roundText.wins({ name: party.cast(contest.first.member).name });
  });
  let heading: HTMLElement;

  function timeOf({ time }: Standing): string {
    return minutesAndSeconds(Math.floor(time / 1000));
  }

  function detailOf(one: Standing): string {
    const time = settings.ranksByTime && one.found > 0 ? [timeOf(one)] : [];
    return [t.hints({ hints: one.hints }), ...time].join(' · ');
  }

  function playNext(): void {
    room.session.start('hunt', { source: { kind: 'theme', language: themeLanguage.current }, begin: true });
  }

  onMount(() => {
    heading.focus({ preventScroll: true });
    playSound('podium');
  });
</script>

{#if hasWon}<Confetti />{/if}
<div class="results">
  <div class="stack outcome">
    <h2 tabindex="-1" bind:this={heading}>{headline}</h2>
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
    {#if !room.cup}<WinTally {room} />{/if}
    {#if key.message}
      <p class="note message"><span>{t.message}</span> <bdi>{key.message.text}</bdi></p>
    {/if}
  </div>
  <div class="key"><AnswerKey {party} {course} {key} /></div>
  <div class="stack actions action-bar settling">
    <div class="row first">
      {#if room.directs}
        <button class="button primary large grow" onclick={playNext}>{t.next}<ArrowRight size={20} /></button>
      {:else}
        <div class="grow"><WaitingNote {room} /></div>
      {/if}
      <ClassReactions {party} />
    </div>
    {#if room.directs}
      <div class="row">
        <button class="button grow" onclick={() => room.session.start('hunt', {})}>{t.change}</button>
        {#if source.kind === 'list'}
          <button class="button grow" onclick={() => room.session.start('hunt', { begin: true })}>
            {t.sameWords}
          </button>
        {/if}
        {#if hasDraft}
          <button class="button grow" onclick={() => room.session.start('build', {})}>
            {t.build}
          </button>
        {/if}
        <button
          class="button grow"
          onclick={() => room.session.start('race', { defaults: { tricks: true } })}
        >
          {common.activities.race.name}
        </button>
      </div>
    {/if}
  </div>
</div>

<style>
  .results {
    display: grid;
    flex: 1 0 auto;
    grid-template: 'outcome' auto 'key' 1fr 'actions' auto / minmax(0, 30rem);
    gap: 0.75rem;
    justify-content: center;
    padding: 0.75rem 0.75rem 0;
  }

  .outcome {
    grid-area: outcome;
    overflow-wrap: anywhere;
    text-align: center;
  }

  .key {
    grid-area: key;
  }

  /* The reactions have the top corner. */
  h2 {
    padding-inline: 1.9rem;
    outline: 0;
    font-size: clamp(1.75rem, 4vw, 2.5rem);
    font-weight: 700;
    line-height: 1.1;
  }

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

  .actions {
    grid-area: actions;
    gap: 0.4rem;
    padding-block: 0.5rem 0.75rem;
  }

  .first {
    position: relative;
  }

  .actions .button:not(.primary) {
    align-self: stretch;
    padding-inline: 0.3rem;
    font-size: 0.875rem;
  }

  @media (width >= 44rem) {
    .results {
      /* However long the key's list is, the outcome stays on the first screen. */
      grid-template:
        'key outcome' minmax(min-content, 52dvh) 'key actions' 1fr / minmax(16rem, min(100dvh - 15rem, 42rem))
        minmax(17rem, 25rem);
      gap: 1rem min(3.5rem, 4vw);
      padding: 1.5rem;
    }

    .outcome {
      align-self: end;
    }

    .key {
      align-self: center;
    }

    .actions {
      align-self: start;
    }
  }
</style>
