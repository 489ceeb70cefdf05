import { isBot } from '../bots';
import { AWAY_PATIENCE_MS } from '../waits';
import { deadlineOf, isListDone, scoresOf } from './hunters';
import { FINALE_MS } from './pace';
import { standingsOf } from './ranking';
import type { Course, Hunter, HuntEvent, HuntState } from './types';

export function end(state: HuntState, course: Course): HuntEvent {
  return { type: 'ended', standings: standingsOf(state.settings, scoresOf(state, course)) };
}

/** Short of a host's command, a hunt ends only here: when time is up, or nothing is left to wait for. */
export function huntDeadline({ phase, course, settings, hunters }: HuntState): number | null {
  if (phase !== 'hunting' || !course) return null;
  // Nobody waits for a bot.
  const people = hunters.filter(({ member }) => !isBot(member));
  const stillHunting = people.filter(({ withdrawn, finishedAt }) => !withdrawn && finishedAt === null);
  const timeUp = Math.max(...[course, ...stillHunting].map((one) => deadlineOf(course, one) ?? Infinity));
  const done = settings.mode === 'own' ? copiesDoneAt(people, stillHunting) : listDoneAt(course, hunters);
  const deadline = Math.min(timeUp, done);
  return deadline === Infinity ? null : deadline;
}

function listDoneAt(course: Course, hunters: readonly Hunter[]): number {
  const finds = hunters.flatMap((hunter) => hunter.finds);
  if (!isListDone(course, finds)) return Infinity;
  return finds.reduce((latest, { at }) => Math.max(latest, at), 0) + FINALE_MS;
}

function copiesDoneAt(hunters: readonly Hunter[], stillHunting: readonly Hunter[]): number {
  const finishes = hunters.flatMap(({ finishedAt }) => (finishedAt === null ? [] : finishedAt + FINALE_MS));
  // Patience only runs out for someone who is here and waiting, so a hunt never ends for want of everyone.
  const isAnyoneWaiting = hunters.some(
    ({ finishedAt, awaySince }) => finishedAt !== null && awaySince === null,
  );
  if (finishes.length === 0 || (stillHunting.length > 0 && !isAnyoneWaiting)) return Infinity;
  return Math.max(
    ...finishes,
    ...stillHunting.map(({ awaySince }) => (awaySince ?? Infinity) + AWAY_PATIENCE_MS),
  );
}
