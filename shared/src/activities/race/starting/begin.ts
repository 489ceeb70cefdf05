import { itemAt } from '../../../core/lists';
import { drawSeed } from '../../../core/random';
import { accept, refuse } from '../../../core/result';
import { STARTER_BOARD, STARTER_MOVES, usualBudget, type Board } from '../../../traps/board';
import type { Context, MemberId } from '../../activity';
import { COUNTDOWN_MS } from '../../waits';
import { firstPause } from '../bots/pace';
import { modeOf } from '../modes/mode-of';
import { botId, levelOfBot } from '../../bots';
import { timeLimitOf } from '../settings';
import type { Course, Decision, Layout, OwnBoard, RaceEvent, Racer, RaceState } from '../types';

/** Begins at once on a board that is ready, and otherwise asks a worker for one. */
export function call(state: RaceState, context: Context): Decision {
  const { settings } = state;
  const given = givenBoard(state);
  if (settings.board === 'own' && !given) return refuse({ code: 'no-own-board' });
  const mode = modeOf(settings);
  if (!given || mode.fit) return accept([{ type: 'prepare-began', members: context.players() }]);
  const { board, moves } = given;
  const budget = mode.traits.sharesBoard ? null : (settings.moves ?? moves ?? usualBudget(board.size));
  return accept([begin(state, { board, budget, target: null, compromise: null }, context)]);
}

/** Gives up on the board that is being made. The new seed makes its late arrival count for nothing. */
export function callOff({ seriesRound }: RaceState, { random }: Context, foundNoBoard = false): RaceEvent {
  return { type: 'prepare-stopped', foundNoBoard, seed: drawSeed(random), seriesRound };
}

/** The board that the settings name, unless it is yet to be generated. */
export function givenBoard({ settings, ownBoard }: RaceState): OwnBoard | null {
  if (settings.board === 'starter') return { board: STARTER_BOARD, moves: STARTER_MOVES };
  return settings.board === 'own' ? ownBoard : null;
}

/** Pars differ from start to start, so everyone has the same one, and it moves on with each round of a series. */
export function sharedStart({ starts }: Board, seriesRound: number): number {
  return itemAt(starts, seriesRound % starts.length);
}

/** Who races: people before bots, and where places are few, those who have had the fewest turns. */
export function lineUp({ settings, turns }: RaceState, people: readonly MemberId[]): MemberId[] {
  const bots = settings.bots.map((_, index) => botId(index));
  const { maxRacers } = modeOf(settings).traits;
  if (maxRacers === Infinity) return [...people, ...bots];
  const waiting = people.toSorted((one, other) => (turns[one] ?? 0) - (turns[other] ?? 0));
  return [...waiting.slice(0, maxRacers).sort((one, other) => one - other), ...bots].slice(0, maxRacers);
}

/** Starts the countdown, with everyone on their start cell. */
export function begin(
  state: RaceState,
  layout: Layout,
  context: Context,
  isAlone = state.practice !== null,
): RaceEvent {
  const { settings, seriesRound } = state;
  const mode = modeOf(settings);
  const { board } = layout;
  const timeLimit = timeLimitOf(settings, mode.traits);
  // With no clock and no rival, there is nothing to count down to.
  const isAtOnce = isAlone && timeLimit === null && settings.bots.length === 0;
  const startsAt = context.now + (isAtOnce ? 0 : COUNTDOWN_MS);
  const endsAt = timeLimit === null ? null : startsAt + timeLimit * 1000;
  const course: Course = {
    ...layout,
    start: sharedStart(board, seriesRound),
    startsAt,
    endsAt,
  };

  const present = new Set(context.players());
  const members = lineUp(state, [...new Set([...state.called, ...present])]);
  // Two racers have opposite corners, which are alike. Of three, the one between the others wins less often.
  const turn = members.length > 2 ? state.deal : seriesRound;
  const racers = members.map((member, index): Racer => {
    const racer = newRacer(state, course, member, (index + turn) % members.length);
    const level = levelOfBot(settings, member);
    if (level) return { ...racer, wakeAt: startsAt + firstPause(mode.botPace, level, context.random) };
    return present.has(member) ? racer : { ...racer, awaySince: context.now };
  });
  return {
    type: 'began',
    course,
    racers,
    modeState: mode.newState(course, settings, racers.length),
    par: mode.hasPar ? 'owed' : null,
  };
}

/** On a shared board the seats are dealt round the start cells. */
export function newRacer({ settings }: RaceState, course: Course, member: MemberId, seat: number): Racer {
  const mode = modeOf(settings);
  const { starts } = course.board;
  const start = mode.traits.sharesBoard ? itemAt(starts, seat % starts.length) : course.start;
  const part = mode.newPart(course, settings);
  return {
    member,
    start,
    at: start,
    score: 0,
    route: '',
    isFinished: false,
    awaySince: null,
    extraMs: 0,
    wakeAt: null,
    part,
  };
}
