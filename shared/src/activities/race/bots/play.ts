import type { Context } from '../../activity';
import { decideRace } from '../decide';
import { evolveRace } from '../evolve';
import { modeOf } from '../modes/mode-of';
import { isBot, levelOfBot } from '../../bots';
import type { RaceEvent, RaceState } from '../types';
import { seatView, tableView } from '../views';
import { bot, hasteAfter } from './bot';
import { pause } from './pace';

/** Gives each bot whose pause is over a turn. It is shown a player's views, and judged as a player is. */
export function playBots(before: RaceState, context: Context): RaceEvent[] {
  const { settings, racers } = before;
  const { now, random } = context;
  const isHurried =
    racers.every(({ member, isFinished }) => isFinished || isBot(member)) &&
    racers.some(({ member }) => !isBot(member));
  const events: RaceEvent[] = [];
  let state = before;
  for (const { member, wakeAt, isFinished } of racers) {
    const level = levelOfBot(settings, member);
    if (!level || isFinished || (wakeAt ?? Infinity) > now || state.phase !== 'racing') continue;
    const actor = { id: member, directs: false };
    const sight = { table: tableView(state), seat: seatView(state, actor) };
    const command = bot(sight, level, context);
    const decision = command && decideRace(state, command, { ...context, actor });
    const rest = pause(modeOf(settings).botPace, level, isHurried, random) * hasteAfter(sight, command, now);
    const turn: RaceEvent[] = [
      { type: 'bot-paused', member, until: now + Math.round(rest) },
      ...(decision?.ok ? decision.value : []),
    ];
    state = turn.reduce(evolveRace, state);
    events.push(...turn);
  }
  return events;
}
