import { dequal } from 'dequal/lite';
import type { MemberId } from '../../../activities/activity';
import { lessonRulesOf } from '../../../activities/rules';
import { itemAt } from '../../../core/lists';
import { remembered } from '../../../core/remember';
import { findTable, tableOf, type Member, type TableId } from '../../state';
import { clockOf, currentTables } from '../current-round';
import { emptySeats } from '../pupils/empty-seats';
import { liveGroups, notRemoved } from '../pupils/groups';
import { homeworkDone, homeworkPlace, suitsHomework } from '../homework';
import { hasGroups, isGame, ROUND_POINTS, withoutMaterial } from '../lessons/lesson';
import { closingTimeFor } from '../sitting/support';
import { overviewsOf } from './overviews';
import { projectorView } from './projecting';
import { isDoubtful } from '../pupils/pupils';
import { isInHeats } from '../pupils/seating';
import {
  currentRun,
  groupOf,
  isRunOf,
  lessonOfRun,
  type Class,
  type Classroom,
  type Homework,
  type LessonRun,
} from '../state';
import { summaryOf } from './summaries';
import { snagOf } from '../lessons/swap';
import { totalsOf } from '../results/totals';
import type { ClassSeatView, ClassView, HostView, PupilView } from './view';

export function classPart({ classroom }: Class): ClassView {
  const { lesson, phase, settings, runs, homework, sitting } = classroom;
  const run = runs[currentRun(classroom) ?? -1];
  return {
    title: lesson.title,
    phase,
    settings,
    groupSize: lesson.groupSize,
    roundCount: lesson.rounds.length,
    current: run
      ? { position: run.position, round: withoutMaterial(run.round), startedAt: run.startedAt }
      : null,
    homeworkUntil: phase === 'homework' && homework ? homework.until : null,
    ...(sitting && {
      sitting: { classId: sitting.classId, classCode: sitting.classCode, kind: sitting.kind },
    }),
  };
}

export function classSeatPart(room: Class, member: MemberId): ClassSeatView {
  const { role } = itemAt(room.members, member);
  if (role === 'player') return pupilView(room, member);
  return role === 'host' ? hostView(room) : projectorView(room);
}

function pupilView(room: Class, member: MemberId): PupilView {
  const { classroom } = room;
  const { phase, runs, homework } = classroom;
  const { assignment } = tableOf(room, member);
  const group = ownGroup(room, member);
  const round = assignment && itemAt(runs, assignment.run).round;
  const isSwap = round && lessonRulesOf(round.activity)?.swaps?.(round);
  const maker = findTable(room, assignment?.maker ?? -1)?.assignment;
  return {
    kind: 'pupil',
    group,
    askedName: classroom.askedNames.find((asked) => asked.member === member)?.name ?? null,
    refusedName: classroom.refusedNames.find((refused) => refused.member === member)?.name ?? null,
    held: classroom.held.flatMap((edit) => (edit.member === member ? [edit.text] : [])),
    swap: isSwap
      ? {
          isStandIn: !maker,
          group: group && (maker?.group ?? null),
          // A pupil who was moved may meet their old group's work, which is still a real swap.
          ...(maker && areAllIn(assignment.roster, maker.roster) && { isOwn: true }),
        }
      : null,
    total: phase === 'finished' ? ownTotal(room, member) : null,
    homework:
      phase === 'homework' && homework
        ? {
            rounds: runs.filter((_, run) => isRunOf(homework, run)).map((run) => withoutMaterial(run.round)),
            ...(classroom.sitting && { until: closingTimeFor(room, homework, member) }),
            ...homeworkPlace(room, homework, member),
          }
        : null,
  };
}

const areAllIn = remembered((some: readonly MemberId[], others: readonly MemberId[]) =>
  some.every((one) => others.includes(one)),
);

/** After a shuffle, a pupil is with their old group for as long as they sit at its table. */
function ownGroup(room: Class, member: MemberId): PupilView['group'] {
  const { classroom } = room;
  const index = groupOf(classroom, member);
  if (index === null || !hasGroups(classroom.lesson)) return null;
  const { assignment } = tableOf(room, member);
  const seatedWith = assignment?.group ?? index;
  const members = assignment && seatedWith !== index ? assignment.roster : itemAt(classroom.groups, index);
  return { index: seatedWith, members: notRemoved(members, room.members) };
}

/** Out of the games that the pupil was there for. One who was there for none isn't told that they came last. */
function ownTotal(room: Class, member: MemberId): PupilView['total'] {
  const { counted, pupils } = totalsOf(room);
  const played = counted.get(member) ?? 0;
  const total = pupils.find((one) => one.member === member);
  if (!total || played === 0) return null;
  return { points: total.points, place: total.place, of: pupils.length, most: ROUND_POINTS * played };
}

const positionsOf = remembered((runs: readonly LessonRun[]) => runs.map(({ position }) => position));

/** Those of a roster who haven't been removed, nor moved on from the table if one is given. */
const seatedAt = remembered(
  (roster: readonly MemberId[], members: readonly Member[], table: TableId | null) =>
    roster.filter((id) => !members[id]?.removed && (table === null || members[id]?.table === table)),
);

function hostView(room: Class): HostView {
  const { lesson, position, runs, askedNames, held, phase, homework, isArrangedByHand } = room.classroom;
  const isMaking = runs.slice(-1).some(({ round }) => !isGame(round));
  const isStillIn = (member: MemberId): boolean => !room.members[member]?.removed;
  const overviews = overviewsOf(room);
  return {
    kind: 'host',
    lesson,
    position,
    runs: positionsOf(runs),
    groups: liveGroups(room),
    isArrangedByHand,
    askedNames: askedNames.filter(({ member }) => isStillIn(member)),
    doubted: askedNames.flatMap((asked) => (isDoubtful(room, asked) ? asked.member : [])),
    emptySeats: emptySeats(room).length,
    held: held
      .filter(({ member }) => isStillIn(member))
      .map(({ id, member, table, text }) => ({ id, member, table, text })),
    clock: clockOf(room),
    tables: currentTables(room).map((table) => ({
      table: table.id,
      group: table.assignment.group,
      members: seatedAt(table.assignment.roster, room.members, phase === 'results' ? null : table.id),
      clockOffset: table.clockOffset,
      summary: summaryOf(table.round),
      snag: isMaking ? snagOf(table) : null,
    })),
    isInHeats: runs.length > 0 && isInHeats(room, runs.length - 1),
    roundsForHome: lesson.rounds.filter(suitsHomework).length,
    homework:
      phase === 'homework' && homework
        ? { rounds: homework.rounds, done: homeworkDone(room, homework) }
        : null,
    lastHomework: homework && { rounds: homework.rounds, isOutdated: isOutdated(room.classroom, homework) },
    ...(overviews.length > 0 && { overviews }),
  };
}

function isOutdated(classroom: Classroom, { firstRun }: Homework): boolean {
  const [then, now] = [lessonOfRun(classroom, firstRun), classroom.lesson];
  return !dequal([then.words, then.rounds, then.language], [now.words, now.rounds, now.language]);
}
