<script lang="ts">
  import type { RoundRecord } from '@gridhall/shared/activities/race/types';
  import { roundsPlayed } from '@gridhall/shared/activities/race/walking/under-way';
  import { raceText } from '../../../i18n/generated/race';
  import { resultsText as t } from '../../../i18n/generated/raceLobby';
  import Podium from '../../../room/round/Podium.svelte';
  import ResultHeadline from '../../../room/round/ResultHeadline.svelte';
  import { sayWinner } from '../../../room/round/verdict';
  import { modeOf } from '../modes/mode-of';
  import type { Runner } from '../runner.svelte';
  import SeriesTotals from './SeriesTotals.svelte';

  /** Who won: the round, or at the end of a series, the series. */
  const { runner, record }: { runner: Runner; record: RoundRecord } = $props();
  const { room, table, cast } = $derived(runner);
  const { rounds } = $derived(table.settings);
  const played = $derived(roundsPlayed(table));
  const isFinal = $derived(rounds > 1 && played === rounds);
  const standings = $derived(isFinal ? record.totals : record.standings);
  const series = $derived(runner.seat.records.slice(-played));
  const finishers = $derived(
    standings.map(({ member, place, score, moves }) => ({
      member,
      place,
      who: { look: cast(member).look, label: cast(member).isMe ? cast(member).label : cast(member).name },
      result: score,
      detail: modeOf(record).sharesBoard ? '' : raceText.movesMade({ moves }),
    })),
  );
  /** Nobody is crowned for nothing. */
  const isBlank = $derived(record.isOpen && standings.every(({ score }) => score === 0));
  const headline = $derived.by(() => {
    const [first, second] = standings;
    if (!first) return t.over;
    const { isMe, name } = cast(first.member);
    if (!second && isMe) return t.alone({ score: first.score });
    if (isBlank) return t.over;
    const winners = standings.filter(({ place }) => place === first.place);
    if (isFinal && winners.length === 1) return isMe ? t.youWinSeries : t.winsSeries({ name });
    return sayWinner(winners, cast);
  });
  /** Why one of two equal scores won, where the moves under them don't say. */
  const partedBy = $derived.by(() => {
    const [first, second] = standings;
    if (!first || isBlank || first.score !== second?.score || first.tieBreak === second.tieBreak) return '';
    return modeOf(record).sharesBoard ? t.partedByTime : t.partedByTraps;
  });
  /** Alone, the rival is par. */
  const hasWon = $derived.by(() => {
    const own = standings.find(({ member }) => member === room.me.id);
    if (!own || own.score <= 0) return false;
    if (record.entrants > 1) return own.place === 1;
    const score = record.standings[0]?.score ?? 0;
    return score >= (record.review?.par?.score ?? Infinity);
  });
</script>

<div class="title">
  {#if rounds > 1}<p class="hint">{raceText.round({ round: played, rounds })}</p>{/if}
  <ResultHeadline text={headline} {hasWon} />
  {#if partedBy}<p class="hint">{partedBy}</p>{/if}
  <!-- Only in the upper half, so that no pupil reads that they came last. -->
  {#if room.showsPlace && !record.isOpen && standings[0] && standings[0].place <= record.entrants / 2}<p>
      {t.place({ place: standings[0].place, entrants: record.entrants })}
    </p>{/if}
</div>
{#if record.isOpen && finishers.length > 1 && !isBlank}<Podium {room} {finishers} />{/if}
{#if rounds > 1 && record.totals.length > 0}
  <SeriesTotals {cast} {series} totals={record.totals} />
{/if}

<style>
  .title {
    text-align: center;
  }
</style>
