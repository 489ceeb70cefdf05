import { AWAY_PATIENCE_MS } from '../waits';
import { modeOf } from './modes/mode-of';
import { isRacing } from './racers';
import { isBot } from '../bots';
import type { Course, Racer, RaceState } from './types';

/** When one racer's time is up. Every rule and view asks here. */
export function deadlineOf({ endsAt }: Course, { extraMs }: Racer): number | null {
  return endsAt === null ? null : endsAt + extraMs;
}

export function isOutOfTime(course: Course, racer: Racer, now: number): boolean {
  return now >= (deadlineOf(course, racer) ?? Infinity);
}

/** When the round ends, unless everyone finishes first; Infinity for never. */
export function closingTime(course: Course, racers: readonly Racer[]): number {
  if (racers.every((racer) => racer.isFinished)) return course.endsAt ?? Infinity;
  // Patience only runs out for a person who is here and waiting, so a race never ends for want of everyone.
  const isAnyoneWaiting = racers.some(
    ({ member, isFinished, awaySince }) => isFinished && awaySince === null && !isBot(member),
  );
  let latest = -Infinity;
  for (const racer of racers) {
    if (racer.isFinished) continue;
    const patience = isAnyoneWaiting ? (racer.awaySince ?? Infinity) + AWAY_PATIENCE_MS : Infinity;
    latest = Math.max(latest, Math.min(deadlineOf(course, racer) ?? Infinity, patience));
  }
  return latest;
}

/** The next time that the race has something to do by itself. */
export function nextWake(state: RaceState): number | null {
  if (!isRacing(state)) return null;
  const { course, racers, settings } = state;
  let earliest = Math.min(closingTime(course, racers), modeOf(settings).nextWake?.(state) ?? Infinity);
  for (const racer of racers) {
    if (!racer.isFinished)
      earliest = Math.min(earliest, racer.wakeAt ?? Infinity, deadlineOf(course, racer) ?? Infinity);
  }
  return earliest === Infinity ? null : earliest;
}
