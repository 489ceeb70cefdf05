import { standingsOf } from '@gridhall/shared/activities/race/results/ranking';
import type { CourseView } from '@gridhall/shared/activities/race/view-types';
import { untrack } from 'svelte';
import { common, roundText } from '../../../i18n/generated/frame';
import { raceText as t } from '../../../i18n/generated/race';
import type { TableClock } from '../../../room/table-clock.svelte';
import { messages } from '../../../ui/messages.svelte';
import { nearestGem, sayPlace, surroundingsOf } from '../../../traps/bearings';
import type { Runner } from '../runner.svelte';
import { playSound } from '../../../ui/sounds';

const SUMMARY_SECONDS = 10;
const LAST_SECONDS = 3;

/** Tells a race to the ear, for as long as the calling component lives: beeps, and words for a screen reader. */
export function commentOn(runner: Runner, { board, startsAt }: CourseView, clock: TableClock): void {
  const endsAt = $derived(runner.own?.endsAt ?? runner.table.course?.endsAt ?? null);
  const secondsLeft = $derived(endsAt === null ? null : clock.secondsUntil(endsAt));
  const countdown = $derived(clock.secondsUntil(startsAt));
  const hasStarted = $derived(countdown === 0);
  const at = $derived(runner.own?.at ?? null);
  const trapsAround = $derived(at === null ? undefined : runner.own?.survey?.counts[at]);

  function bearings(): string {
    if (at === null) return '';
    return `${surroundingsOf(board, at)} ${nearestGem(board, at, runner.own?.items ?? runner.table.items)}`;
  }

  function leader(): string {
    const [first] = standingsOf(runner.table.racers, runner.mode.compare);
    return first && first.score > 0
      ? t.leader({ name: runner.cast(first.member).name, score: first.score })
      : '';
  }

  function say(words: () => string): void {
    untrack(() => messages.announce(words()));
  }

  $effect(() => {
    const sound = countdown > 0 ? 'count' : 'go';
    untrack(() => playSound(sound));
  });

  $effect(() => {
    if (at === null || trapsAround === undefined || !hasStarted) return;
    say(() => {
      const { outcome } = runner;
      const news = outcome === 'item' || outcome === 'trap' ? t.outcomes[outcome] : '';
      return `${news} ${sayPlace(board, at)}: ${t.trapsAround({ traps: trapsAround })}. ${outcome === 'item' ? nearestGem(board, at, runner.own?.items ?? []) : ''}`;
    });
  });

  $effect(() => {
    if (hasStarted) say(() => `${common.go} ${bearings()}`);
    else say(() => t.getReady({ seconds: countdown }));
  });

  $effect(() => {
    if (!secondsLeft) return;
    if (secondsLeft <= LAST_SECONDS) untrack(() => playSound('count'));
    if (secondsLeft === SUMMARY_SECONDS) untrack(() => playSound('hurry'));
    if (secondsLeft % SUMMARY_SECONDS === 0)
      say(() => `${roundText.secondsLeft({ seconds: secondsLeft })} ${leader()} ${bearings()}`);
  });
}
