import type { Context, Notice } from '../activity';
import { isBot } from '../bots';
import { finishArranging } from './begin';
import { playBots } from './bots';
import { end, huntDeadline } from './ending';
import { hunterOf } from './hunters';
import type { HuntEvent, HuntState, HuntTypes } from './types';

export function reactToNotice(
  state: HuntState,
  notice: Notice<HuntTypes['jobResult']>,
  context: Context,
): HuntEvent[] {
  if (state.phase === 'arranging') return finishArranging(state, notice, context);
  const { now, players } = context;
  if (state.phase !== 'hunting' || !state.course) return [];
  if (notice.type === 'deadline' && now < (huntDeadline(state) ?? Infinity) && state.settings.bots.length > 0)
    return playBots(state, state.course, context);
  if (notice.type === 'deadline' || notice.type === 'stop') return [end(state, state.course)];
  if (notice.type === 'extra-time') {
    const isConcerned = notice.member === null || hunterOf(state, notice.member) !== undefined;
    return isConcerned ? [{ ...notice, type: 'time-added' }] : [];
  }
  if (notice.type === 'woke')
    return state.hunters.flatMap(({ member }) =>
      isBot(member) ? [] : { type: 'away-set', member, since: now },
    );
  if (!('member' in notice)) return [];
  const { member } = notice;
  const isKnown = hunterOf(state, member) !== undefined;
  if (notice.type === 'arrived') {
    if (!players().includes(member)) return [];
    return [isKnown ? { type: 'away-set', member, since: null } : { type: 'joined', member }];
  }
  if (!isKnown) return [];
  if (notice.type === 'removed') return [{ type: 'withdrawn', member }];
  return [{ type: 'away-set', member, since: now, ...(notice.toWatch && { toWatch: true }) }];
}
