import { itemAt } from '../../core/lists';
import { EMPTY_PILE } from '../../core/pile';
import { drawSeed } from '../../core/random';
import { accept, refuse } from '../../core/result';
import { cellsWith, STARTER_BOARD, STARTER_MOVES, usualBudget, type Board } from '../../traps/board';
import type { Context, MemberId } from '../activity';
import { COUNTDOWN_MS } from '../waits';
import { firstPause } from './bots/pace';
import { MAX_SCRAMBLERS, NOTICE_MS, PHOTO_FINISH_MS } from './pace';
import { botId, levelOfBot, timeLimitOf } from './settings';
import type { Course, Decision, Layout, OwnBoard, RaceEvent, Racer, RaceState } from './types';

/** Begins at once on a board that is ready, and otherwise asks a worker for one. */
export function call(state: RaceState, context: Context): Decision {
  const { settings } = state;
  const given = givenBoard(state);
  if (settings.board === 'own' && !given) return refuse({ code: 'no-own-board' });
  if (!given || settings.mode === 'fog')
    return accept([{ type: 'prepare-began', members: context.players() }]);
  const { board, moves } = given;
  const budget = settings.mode === 'scramble' ? null : (settings.moves ?? moves ?? usualBudget(board.size));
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

/** Who races: people before bots, and in Scramble those who have had the fewest turns. */
export function lineUp({ settings, turns }: RaceState, people: readonly MemberId[]): MemberId[] {
  const bots = settings.bots.map((_, index) => botId(index));
  if (settings.mode !== 'scramble') return [...people, ...bots];
  const waiting = people.toSorted((one, other) => (turns[one] ?? 0) - (turns[other] ?? 0));
  return [...waiting.slice(0, MAX_SCRAMBLERS).sort((one, other) => one - other), ...bots].slice(
    0,
    MAX_SCRAMBLERS,
  );
}

/** Starts the countdown, with everyone on their start cell. */
export function begin(state: RaceState, layout: Layout, context: Context): RaceEvent {
  const { settings, seriesRound } = state;
  const { mode } = settings;
  const { board } = layout;
  const timeLimit = timeLimitOf(settings);
  const startsAt = context.now + COUNTDOWN_MS;
  const endsAt = timeLimit === null ? null : startsAt + timeLimit * 1000;
  const course: Course = {
    ...layout,
    start: sharedStart(board, seriesRound),
    startsAt,
    endsAt,
    noticeMs: NOTICE_MS,
    photoFinishMs: PHOTO_FINISH_MS,
  };

  const present = new Set(context.players());
  const members = lineUp(state, [...new Set([...state.called, ...present])]);
  // Two racers have opposite corners, which are alike. Of three, the one between the others wins less often.
  const turn = members.length > 2 ? state.deal : seriesRound;
  const racers = members.map((member, index): Racer => {
    const racer = newRacer(state, course, member, (index + turn) % members.length);
    const level = levelOfBot(settings, member);
    if (level) return { ...racer, wakeAt: startsAt + firstPause(mode, level, context.random) };
    return present.has(member) ? racer : { ...racer, awaySince: context.now };
  });
  const items = mode === 'scramble' ? cellsWith(board, 'item') : [];
  return { type: 'began', course, racers, items, par: mode === 'classic' || mode === 'plan' ? 'owed' : null };
}

/** Scramble deals its seats round the start cells. */
export function newRacer({ settings }: RaceState, course: Course, member: MemberId, seat: number): Racer {
  const { board } = course;
  const isScramble = settings.mode === 'scramble';
  const start = isScramble ? itemAt(board.starts, seat % board.starts.length) : course.start;
  return {
    member,
    start,
    at: start,
    score: 0,
    route: '',
    stepTimes: EMPTY_PILE,
    itemTimes: EMPTY_PILE,
    items: isScramble ? [] : cellsWith(board, 'item'),
    flags: [],
    plan: '',
    isFinished: false,
    awaySince: null,
    dueAt: 0,
    extraMs: 0,
    wakeAt: null,
  };
}
