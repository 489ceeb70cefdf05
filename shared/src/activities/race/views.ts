import { cellsOfRoute, type Board } from '../../traps/board';
import { neighbouringTraps, withoutTraps } from '../../traps/fog';
import type { MemberId } from '../activity';
import { deadlineOf } from './deadlines';
import { racerOf } from './racers';
import { isBot, showsRivals } from './settings';
import type { Course, RaceEvent, Racer, RaceState, RoundRecord } from './types';
import type { OwnView, RaceSeatView, RaceTableView, RouteView, Survey } from './view-types';

/** With more racers than this, tokens and routes would hide the board, and each step would cost too much. */
const MOST_SHOWN = 12;

export function showsPositions({ settings, racers }: RaceState): boolean {
  if (settings.mode === 'classic') return settings.liveStandings && racers.length <= MOST_SHOWN;
  return settings.mode === 'scramble';
}

export function tableView(state: RaceState): RaceTableView {
  const { settings, phase, course, ownBoard, par, spoils } = state;
  const isFoggy = settings.mode === 'fog' && phase !== 'over';
  const shown = (board: Board): Board => (isFoggy ? withoutTraps(board) : board);
  const isPlaced = showsPositions(state);
  return {
    settings,
    phase,
    seriesRound: state.seriesRound,
    hasOwnBoard: ownBoard !== null,
    preview: ownBoard && !course && settings.board === 'own' ? shown(ownBoard.board) : null,
    foundNoBoard: state.foundNoBoard,
    expected: phase === 'racing' ? [] : peopleWithTurns(state),
    course: course && {
      board: shown(course.board),
      budget: course.budget,
      target: course.target,
      compromise: course.compromise,
      start: course.start,
      startsAt: course.startsAt,
      endsAt: course.endsAt,
    },
    par: par === 'owed' ? null : (par?.score ?? null),
    racers: (showsRivals(settings) ? state.racers : []).map(({ member, at, score, route, isFinished }) => ({
      member,
      at: isPlaced ? at : null,
      score,
      moves: route.length,
      isFinished,
    })),
    items: spoils.items,
    coming: spoils.coming,
  };
}

export function seatView(state: RaceState, { id }: { readonly id: MemberId }): RaceSeatView {
  const { course, phase } = state;
  const racer = racerOf(state.racers, id);
  return {
    own: racer && course ? ownView(state, course, racer) : null,
    rivalRoutes: racer && phase === 'racing' ? rivalRoutes(state, racer) : [],
    records: phase === 'racing' ? [] : state.records.map((record) => recordFor(record, id)),
  };
}

export function touches(event: RaceEvent, state: RaceState): readonly MemberId[] | 'table' {
  switch (event.type) {
    case 'stepped': {
      const onlookers = event.seen ? state.racers.filter((racer) => racer.isFinished) : [];
      return [event.member, ...onlookers.map(({ member }) => member)];
    }
    case 'caught':
    case 'flags-set':
    case 'planned':
    case 'finished':
      return [event.member];
    // In a class, a pupil's seat says whether their round is still on.
    case 'prepare-began':
    case 'prepare-stopped':
    case 'time-added':
    case 'joined':
    case 'withdrawn':
    case 'began':
    case 'plans-played':
    case 'ended':
    case 'reviewed':
      return 'table';
    default:
      return [];
  }
}

function peopleWithTurns({ turns }: RaceState): MemberId[] {
  return Object.keys(turns)
    .map(Number)
    .filter((member) => !isBot(member));
}

function ownView({ settings: { mode } }: RaceState, course: Course, racer: Racer): OwnView {
  const { member, start, at, score, route, isFinished, items, flags, plan } = racer;
  return {
    member,
    start,
    at,
    score,
    moves: route.length,
    isFinished,
    endsAt: deadlineOf(course, racer),
    route: mode === 'scramble' ? '' : route,
    items: mode === 'scramble' ? null : items,
    survey: mode === 'fog' ? surveyOf(course.board, racer) : null,
    flags,
    plan,
  };
}

function surveyOf(board: Board, { start, route }: Racer): Survey {
  const visited = [...new Set(cellsOfRoute(board, start, route))];
  return {
    counts: Object.fromEntries(visited.map((cell) => [cell, neighbouringTraps(board, cell)])),
    traps: visited.filter((cell) => board.tiles[cell] === 'trap'),
  };
}

function rivalRoutes(state: RaceState, own: Racer): RouteView[] {
  if (!own.isFinished || !showsPositions(state)) return [];
  return state.racers
    .filter((racer) => racer !== own)
    .map(({ member, start, route }) => ({ member, start, route }));
}

function recordFor(record: RoundRecord, viewer: MemberId): RoundRecord {
  const visible = <Entry extends { member: MemberId }>(entries: readonly Entry[]): readonly Entry[] =>
    record.isOpen ? entries : entries.filter(({ member }) => member === viewer);
  const { number, mode, bots, isOpen, course, endedAt, entrants, sightings, review } = record;
  const slip = review?.slips[viewer];
  const ownSlips = slip === undefined ? {} : { [viewer]: slip };
  return {
    number,
    mode,
    bots,
    isOpen,
    course,
    endedAt,
    entrants,
    sightings,
    runs: visible(record.runs),
    standings: visible(record.standings),
    totals: visible(record.totals),
    review: review && { par: review.par, slips: isOpen ? review.slips : ownSlips },
  };
}
