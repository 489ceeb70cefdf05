import type { Context, MemberId, Notice } from '../activity';
import { callOff, newRacer } from './starting/begin';
import { playBots } from './bots/play';
import { closingTime, isOutOfTime } from './deadlines';
import { end, endingIfDone } from './results/ending';
import { followedBy } from './evolve';
import { takeResult } from './starting/jobs';
import type { Racing } from './modes/mode';
import { modeOf } from './modes/mode-of';
import { isRacing } from './racers';
import { isBot } from '../bots';
import type { RaceEvent, RaceState } from './types';
import type { RaceJobResult } from './starting/work';

export function reactToNotice(
  state: RaceState,
  notice: Notice<RaceJobResult>,
  context: Context,
): RaceEvent[] {
  if (notice.type === 'job-done') return takeResult(state, notice.id, notice.result, context);
  if (notice.type === 'job-failed') return takeResult(state, notice.id, null, context);
  const { racers } = state;
  const { now } = context;
  if (!isRacing(state)) return betweenRounds(state, notice, context);
  if (notice.type === 'deadline') return onWake(state, context);
  if (notice.type === 'stop') return end(state, now);
  if (notice.type === 'extra-time') {
    const isConcerned = notice.member === null || racers.some(({ member }) => member === notice.member);
    return isConcerned ? [{ ...notice, type: 'time-added' }] : [];
  }
  if (notice.type === 'woke')
    return racers.flatMap(({ member }) => (isBot(member) ? [] : { type: 'away-set', member, since: now }));

  const { member } = notice;
  if (!racers.some((racer) => racer.member === member))
    return notice.type === 'arrived' ? admitLate(state, member, context) : [];
  if (notice.type === 'removed') return endingIfDone(state, [{ type: 'withdrawn', member }], now);
  return [{ type: 'away-set', member, since: notice.type === 'left' ? now : null }];
}

function betweenRounds(state: RaceState, notice: Notice, context: Context): RaceEvent[] {
  if (notice.type === 'left' && !(notice.member in state.turns))
    return [{ type: 'place-kept', member: notice.member }];
  if (state.phase !== 'preparing') return [];
  if (notice.type === 'stop') return [callOff(state, context)];
  if (notice.type !== 'removed') return [];
  return [{ type: 'prepare-began', members: state.called.filter((member) => member !== notice.member) }];
}

function onWake(state: Racing, context: Context): RaceEvent[] {
  const [{ course }, { now }] = [state, context];
  if (now >= closingTime(course, state.racers)) return end(state, now);
  const timedOut = state.racers
    .filter((racer) => !racer.isFinished && isOutOfTime(course, racer, now))
    .map(({ member }): RaceEvent => ({ type: 'finished', member }));
  const own = (modeOf(state.settings).wake?.(state, context) ?? []) as RaceEvent[];
  const events = endingIfDone(state, [...timedOut, ...own], now);
  return followedBy(state, events, (after) => playBots(after, context));
}

/** The countdown is not too late: after a restart, the first one back may start a race before friends reconnect. */
function admitLate(state: Racing, member: MemberId, context: Context): RaceEvent[] {
  const { settings, course, racers } = state;
  const isCountingDown = context.now < course.startsAt;
  // A friend who was only away at the start has lost nothing, unless a clock is running.
  const isBack = member in state.turns && course.endsAt === null;
  if (!(isCountingDown || isBack || settings.lateJoin) || !context.players().includes(member)) return [];
  const racer = newRacer(state, course, member, racers.length);
  if (racers.length < modeOf(settings).traits.maxRacers) return [{ type: 'joined', racer }];

  // People come before bots, as they do in the lobby.
  const bot = isCountingDown && racers.findLast((other) => isBot(other.member));
  if (!bot) return [];
  return [
    { type: 'withdrawn', member: bot.member },
    { type: 'joined', racer: { ...racer, start: bot.start, at: bot.start } },
  ];
}
