import { pick } from '../../core/random';
import type { Context } from '../activity';
import { isBot, levelOfBot, type Level } from '../bots';
import { huntDeadline } from './ending';
import { evolveHunt } from './evolve';
import { findsOnList } from './hunters';
import { judgeMark } from './marking';
import type { Course, Hunter, HuntEvent, HuntState } from './types';

/** About how long a bot takes to find a word. Any program could find them all at once, so it only keeps a person's pace. */
const SEARCH_MS: Readonly<Record<Level, number>> = { easy: 24_000, medium: 15_000, hard: 8000 };

function botsAtWork({ phase, hunters }: HuntState): Hunter[] {
  return phase === 'hunting'
    ? hunters.filter(({ member, finishedAt }) => isBot(member) && finishedAt === null)
    : [];
}

function dueAt({ botsDueAt, course }: HuntState, { member }: Hunter): number {
  return botsDueAt[member] ?? course?.startsAt ?? Infinity;
}

/** When the hunt next has something to do by itself: end, or let a bot find a word. */
export function nextWake(state: HuntState): number | null {
  const earliest = Math.min(
    huntDeadline(state) ?? Infinity,
    ...botsAtWork(state).map((bot) => dueAt(state, bot)),
  );
  return earliest === Infinity ? null : earliest;
}

/** Each bot whose time has come marks a word, and is judged as a player is. */
export function playBots(before: HuntState, course: Course, { now, random }: Context): HuntEvent[] {
  const events: HuntEvent[] = [];
  let state = before;
  for (const bot of botsAtWork(before).filter((one) => dueAt(before, one) <= now)) {
    const { member } = bot;
    const found = findsOnList(state, bot).map(({ word }) => word);
    const left = course.puzzle.words.slice(0, course.listed).filter((_, word) => !found.includes(word));
    const word = member in state.botsDueAt && left.length > 0 ? pick(left, random) : null;
    const marked =
      word && judgeMark(state, course, bot, { ...word.placement, length: word.letters.length }, now);
    const searchMs = SEARCH_MS[levelOfBot(state.settings, member) ?? 'easy'] * (0.5 + random.fraction());
    const turn: HuntEvent[] = [
      ...(marked?.ok ? marked.value : []),
      { type: 'bot-paused', member, until: now + Math.round(searchMs) },
    ];
    state = turn.reduce(evolveHunt, state);
    events.push(...turn);
  }
  return events;
}
