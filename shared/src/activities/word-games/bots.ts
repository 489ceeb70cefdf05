import { range } from '../../core/lists';
import { pick } from '../../core/random';
import type { Context, MemberId } from '../activity';
import { botId, isBot, levelOfBot, type Level } from '../bots';
import { findsOnList, type Course, type Finder, type PuzzleRound } from './finding';
import { playerOf } from './players';
import type { PlayerOf, RoundEvent } from './types';

interface BotRules<State extends PuzzleRound, Event> {
  /** About how long a word takes. Any program could find them all at once, so a bot only keeps a person's pace. */
  readonly wordMs: Readonly<Record<Level, number>>;
  find(state: State, bot: PlayerOf<State>, word: number): Event[];
  evolve(state: State, event: Event | RoundEvent<State>): State;
}

export function botsOf({ settings }: PuzzleRound): MemberId[] {
  return settings.bots.map((_, index) => botId(index));
}

function botsAtWork({ phase, players }: PuzzleRound): Finder[] {
  return phase === 'playing'
    ? players.filter(({ member, finishedAt }) => isBot(member) && finishedAt === null)
    : [];
}

function dueAt({ botsDueAt, course }: PuzzleRound, { member }: Finder): number {
  return botsDueAt[member] ?? course?.startsAt ?? Infinity;
}

export function nextBotTurn(state: PuzzleRound): number {
  return Math.min(...botsAtWork(state).map((bot) => dueAt(state, bot)));
}

/** Each bot whose time has come finds a word, and is judged as a player is. */
export function playBots<State extends PuzzleRound, Event>(
  rules: BotRules<State, Event>,
  before: State,
  course: Course,
  { now, random }: Context,
): (Event | RoundEvent<State>)[] {
  const events: (Event | RoundEvent<State>)[] = [];
  let state = before;
  for (const { member } of botsAtWork(before).filter((one) => dueAt(before, one) <= now)) {
    const bot = playerOf(state, member);
    if (!bot) continue;
    const found = findsOnList(state, bot).map(({ word }) => word);
    const left = range(course.listed).filter((word) => !found.includes(word));
    const finds =
      member in state.botsDueAt && left.length > 0 ? rules.find(state, bot, pick(left, random)) : [];
    const searchMs = rules.wordMs[levelOfBot(state.settings, member) ?? 'easy'] * (0.5 + random.fraction());
    const turn = [...finds, { type: 'bot-paused', member, until: now + Math.round(searchMs) } as const];
    state = turn.reduce(rules.evolve, state);
    events.push(...turn);
  }
  return events;
}
