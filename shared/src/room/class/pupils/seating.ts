import type { MemberId } from '../../../activities/activity';
import { rulesOf } from '../../../activities/rules';
import { itemAt } from '../../../core/lists';
import { shuffled } from '../../../core/random';
import type { Decisions } from '../../decisions';
import { notify } from '../../notices';
import { tableAt, type Table, type TableId } from '../../state';
import { reviewFor, supportOf } from '../sitting/support';
import { deal, groupForNewcomer, liveGroups } from './groups';
import { setupFor } from '../lessons/setups';
import { currentRun, groupOf, HALL, lessonOfRun, pupilsOf, tablesOfRun, type Class } from '../state';
import { summaryOf } from '../views/summaries';

export type ClassDecisions = Decisions<Class>;

/** How a run's pupils are shared among tables: by group, or among tables of at most so many. */
function layoutOf({ classroom }: Class, run: number): 'groups' | number {
  const { round } = itemAt(classroom.runs, run);
  const { game } = rulesOf(round.activity);
  const seating = game?.seating(round, { isAlone: lessonOfRun(classroom, run).groupSize === 1 }) ?? 'group';
  if (typeof seating === 'object') return seating.heatsOf;
  // In a swap each group plays a different thing.
  return seating === 'group' || game?.swaps?.(round) ? 'groups' : Infinity;
}

export function isInHeats(room: Class, run: number): boolean {
  return Number.isFinite(layoutOf(room, run));
}

export function isOnOwnCopies(room: Class, run: number): boolean {
  return layoutOf(room, run) === Infinity;
}

export function openTable(
  steps: ClassDecisions,
  run: number,
  group: number | null,
  roster: readonly MemberId[],
): void {
  const { room, moment } = steps;
  const { activity } = itemAt(room.classroom.runs, run).round;
  const { setup, maker } = setupFor(room, run, roster);
  const actor = { id: itemAt(roster, 0), directs: false };
  const context = { ...moment, players: () => [...roster], products: () => [], actor, previous: null };
  const state = rulesOf(activity).start(setup, context);
  if (!state.ok) throw new Error(`A lesson's round could not start: ${state.refusal.code}`);
  // Numbered by table, so that a pupil who moves on can't land a command in the wrong round.
  const id = room.tablesOpened;
  const round = { number: id + 1, activity, state: state.value };
  const pausedAt = room.classroom.phase === 'paused' ? moment.now : null;
  const assignment = { run, group, roster, playsFor: {}, isHeldBack: false, isRecorded: false, maker };
  steps.add({ type: 'table-opened', table: { id, round, shelf: [], clockOffset: 0, pausedAt, assignment } });
}

/** Seats those who are here. Anyone who is away is seated when they come back. */
export function seatEveryone(steps: ClassDecisions, run: number): void {
  const { room } = steps;
  const layout = layoutOf(room, run);
  const everyone = pupilsOf(room).flatMap(({ id, present }) => (present ? [id] : []));
  const apart = everyone.filter((member) => sitsApart(room, run, member));
  const present = everyone.filter((member) => !apart.includes(member));
  const rosters =
    layout === 'groups'
      ? liveGroups(room).map((group) => group.filter((member) => present.includes(member)))
      : deal(shuffled(present, steps.moment.random), layout === Infinity ? 'all' : layout);
  rosters.forEach((roster, group) => {
    if (roster.length > 0)
      openTable(
        steps,
        run,
        layout === 'groups' ? group : null,
        roster.toSorted((one, other) => one - other),
      );
  });
  for (const member of apart) openTable(steps, run, null, [member]);
}

/** Where each has a copy anyway, a pupil with support or with words to review gets a table of their own. */
function sitsApart(room: Class, run: number, member: MemberId): boolean {
  return isOnOwnCopies(room, run) && supportOf(room, member).length + reviewFor(room, run, member).length > 0;
}

export function sendToHall(steps: ClassDecisions, leaves: (table: Table) => boolean = () => true): void {
  const members = steps.room.members.flatMap(({ id, table }) =>
    table !== HALL && leaves(tableAt(steps.room, table)) ? [id] : [],
  );
  steps.add({ type: 'sent-to-table', members, table: HALL });
}

/** Gives a pupil who has just come in a group, and a place in the round that is on. */
export function welcomePupil(steps: ClassDecisions, member: MemberId): void {
  if (groupOf(steps.room.classroom, member) === null) {
    steps.add({ type: 'grouped', member, group: groupForNewcomer(steps.room) });
  }
  if (itemAt(steps.room.members, member).table === HALL) seatInRun(steps, member);
}

/** Takes a pupil who has changed group to that group's table. */
export function followGroup(steps: ClassDecisions, member: MemberId): void {
  const { table, present } = itemAt(steps.room.members, member);
  const { assignment } = tableAt(steps.room, table);
  const { classroom } = steps.room;
  if (
    !assignment ||
    assignment.group === null ||
    assignment.group === groupOf(classroom, member) ||
    classroom.phase === 'results'
  )
    return;
  steps.add({ type: 'sent-to-table', members: [member], table: HALL });
  steps.add(...notify(steps.room, table, { type: 'left', member }, steps.moment));
  if (present) seatInRun(steps, member);
}

function seatInRun(steps: ClassDecisions, member: MemberId): void {
  const { room } = steps;
  const run = currentRun(room.classroom);
  if (run === null || room.classroom.phase === 'results') return;
  const layout = layoutOf(room, run);
  const group = layout === 'groups' ? groupOf(room.classroom, member) : null;
  const table = sitsApart(room, run, member) ? null : tableWithRoom(room, run, group, layout);
  if (table === null) return openTable(steps, run, group, [member]);
  steps.add({ type: 'sent-to-table', members: [member], table });
  steps.add(...notify(steps.room, table, { type: 'arrived', member }, steps.moment));
}

/** The emptiest that is still playing, so that a latecomer gets a game and not someone else's answers. */
function tableWithRoom(
  room: Class,
  run: number,
  group: number | null,
  layout: 'groups' | number,
): TableId | null {
  const seats = layout === 'groups' ? Infinity : layout;
  const [emptiest] = tablesOfRun(room, run)
    .filter(({ assignment }) => assignment.group === group && assignment.roster.length < seats)
    .filter(({ round }) => !summaryOf(round).isOver)
    .filter(
      ({ assignment: { roster } }) => roster.length > 1 || !roster.some((one) => sitsApart(room, run, one)),
    )
    .sort((one, other) => one.assignment.roster.length - other.assignment.roster.length);
  return emptiest?.id ?? null;
}
