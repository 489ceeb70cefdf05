import type { Context, Notice } from '../activity';
import { isBot } from '../bots';
import { finishArranging } from './lobby';
import { playerOf } from './players';
import type { ArrangingTypes, RoundEvent, WordGame, WordRound } from './types';

/** A deadline ends the round, so a game deals with any earlier one of its own first. */
export function reactToNotice<State extends WordRound, Event>(
  game: WordGame<State, Event>,
  state: State,
  notice: Notice<ArrangingTypes['jobResult']>,
  context: Context,
): (Event | RoundEvent<State>)[] {
  if (state.phase === 'arranging') return finishArranging(game, state, notice, context);
  const { now, players } = context;
  if (state.phase !== 'playing' || !state.course) return [];
  if (notice.type === 'deadline' || notice.type === 'stop') return game.end(state, state.course, now);
  if (notice.type === 'extra-time') {
    const isConcerned = notice.member === null || playerOf(state, notice.member) !== undefined;
    return isConcerned ? [{ ...notice, type: 'time-added' }] : [];
  }
  if (notice.type === 'woke')
    return state.players.flatMap(({ member }) =>
      isBot(member) ? [] : { type: 'away-set', member, since: now },
    );
  if (!('member' in notice)) return [];
  const { member } = notice;
  const isKnown = playerOf(state, member) !== undefined;
  if (notice.type === 'arrived') {
    if (!players().includes(member)) return [];
    return [isKnown ? { type: 'away-set', member, since: null } : { type: 'joined', member }];
  }
  if (!isKnown) return [];
  if (notice.type === 'removed') return [{ type: 'withdrawn', member }];
  return [{ type: 'away-set', member, since: now, ...(notice.toWatch && { toWatch: true }) }];
}
