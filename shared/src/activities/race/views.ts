import { remembered, updatingMap } from '../../core/remember';
import { ITEM_POINTS, type Board } from '../../traps/board';
import { withoutTraps } from '../../traps/fog';
import type { AddressedCue, MemberId } from '../activity';
import { deadlineOf } from './deadlines';
import type { Racing } from './modes/mode';
import { modeOf, MODES } from './modes/mode-of';
import { practiceView, withholdsSolution } from './practice/practice';
import { withoutSolution } from './practice/withheld';
import { racerOf } from './racers';
import { isBot } from '../bots';
import { showsPositions, showsRivals } from './settings';
import type { Course, RaceCue, RaceEvent, Racer, RaceState, RoundRecord } from './types';
import type { CourseView, OwnView, RacerView, RaceSeatView, RaceTableView, RouteView } from './view-types';

/** One list for all that are empty, so that finding a patch needn't compare them. */
const NONE: readonly never[] = [];

const shownBoard = (board: Board, hidesTraps: boolean): Board => (hidesTraps ? withoutTraps(board) : board);

const courseView = remembered(
  (
    { board, budget, target, compromise, start, startsAt, endsAt }: Course,
    hidesTraps: boolean,
  ): CourseView => ({
    board: shownBoard(board, hidesTraps),
    budget,
    target,
    compromise,
    start,
    startsAt,
    endsAt,
  }),
);

const racerViews = updatingMap(
  ({ member, at, score, route, isFinished }: Racer, _owner: object, isPlaced: boolean): RacerView => ({
    member,
    at: isPlaced ? at : null,
    score,
    moves: route.length,
    isFinished,
  }),
);

export function tableView(state: RaceState): RaceTableView {
  const { settings, phase, course, ownBoard, par } = state;
  const mode = modeOf(settings);
  const hidesTraps = mode.traits.hidesTraps && (phase !== 'over' || withholdsSolution(state));
  const isPlaced = showsPositions(state, mode.traits);
  const common: RaceTableView = {
    settings,
    phase,
    seriesRound: state.seriesRound,
    hasOwnBoard: ownBoard !== null,
    preview: ownBoard && !course && settings.board === 'own' ? shownBoard(ownBoard.board, hidesTraps) : null,
    foundNoBoard: state.foundNoBoard,
    expected: phase === 'racing' ? NONE : peopleWithTurns(state),
    course: course && courseView(course, hidesTraps),
    par: par === 'owed' ? null : (par?.score ?? null),
    racers: showsRivals(settings, mode.traits)
      ? racerViews(state.racers, course ?? settings, isPlaced)
      : NONE,
    items: NONE,
    coming: NONE,
    ...(state.practice && { practice: practiceView(state, state.practice) }),
  };
  return Object.assign(common, course && mode.tableView?.(state as Racing));
}

export function seatView(state: RaceState, { id }: { readonly id: MemberId }): RaceSeatView {
  const { course, phase } = state;
  const racer = racerOf(state.racers, id);
  const shown = (record: RoundRecord): RoundRecord =>
    withholdsSolution(state) ? withoutSolution(record, modeOf(record).traits.hidesTraps) : record;
  return {
    own: racer && course ? ownView(state as Racing, racer) : null,
    rivalRoutes: racer && phase === 'racing' ? rivalRoutes(state, racer) : NONE,
    records: phase === 'racing' ? NONE : state.records.map((record) => recordFor(shown(record), id)),
  };
}

export function touches(event: RaceEvent, state: RaceState): readonly MemberId[] | 'table' {
  switch (event.type) {
    case 'stepped': {
      const onlookers = event.seen ? state.racers.filter((racer) => racer.isFinished) : [];
      return [event.member, ...onlookers.map(({ member }) => member)];
    }
    // In a class, a pupil's seat says whether their round is still on.
    case 'prepare-began':
    case 'prepare-stopped':
    case 'time-added':
    case 'joined':
    case 'withdrawn':
    case 'began':
    case 'ended':
    case 'reviewed':
    case 'retried':
    case 'revealed':
    case 'stepped-back':
      return 'table';
    // A mode's own event changes one racer's part or the table's, unless it comes with the end of the round.
    default:
      return 'member' in event ? [event.member] : [];
  }
}

export function cuesOf(event: RaceEvent): AddressedCue<RaceCue>[] {
  if (event.type !== 'stepped') return MODES.flatMap((mode) => modeOf({ mode }).cues?.(event) ?? []);
  const { seen, outcome, member, to, points } = event;
  const cue = outcome && { type: outcome, member, cell: to, ...(points > ITEM_POINTS && { points }) };
  return cue ? [{ to: seen ? 'table' : member, cue }] : [];
}

function peopleWithTurns({ turns }: RaceState): MemberId[] {
  return Object.keys(turns)
    .map(Number)
    .filter((member) => !isBot(member));
}

function ownView(race: Racing, racer: Racer): OwnView {
  const { member, start, at, score, route, isFinished } = racer;
  const endsAt = deadlineOf(race.course, racer);
  // prettier-ignore
  const common: OwnView = { member, start, at, score, moves: route.length, isFinished, endsAt, route, items: null, survey: null, flags: NONE, plan: '' };
  return Object.assign(common, modeOf(race.settings).ownView(race, racer));
}

function rivalRoutes(state: RaceState, own: Racer): readonly RouteView[] {
  if (!own.isFinished || !showsPositions(state, modeOf(state.settings).traits)) return NONE;
  return state.racers
    .filter((racer) => racer !== own)
    .map(({ member, start, route }) => ({ member, start, route }));
}

function recordFor(record: RoundRecord, viewer: MemberId): RoundRecord {
  const visible = <Entry extends { member: MemberId }>(entries: readonly Entry[]): readonly Entry[] =>
    record.isOpen ? entries : entries.filter(({ member }) => member === viewer);
  const { number, mode, bots, isOpen, course, endedAt, entrants, sightings, review, detail } = record;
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
    ...(isOpen && detail !== undefined && { detail }),
  };
}
