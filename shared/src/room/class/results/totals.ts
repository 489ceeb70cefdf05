import type { MemberId } from '../../../activities/activity';
import { ranked } from '../../../activities/standings';
import { itemAt } from '../../../core/lists';
import { liveGroups } from '../pupils/groups';
import { hasGroups, isGame, isMarked, withoutMaterial, type LessonRound } from '../lessons/lesson';
import { gameResults, type RoundResult } from './results';
import { lessonOfRun, pupilsOf, type Class, type Classroom } from '../state';

export interface Total {
  readonly member: MemberId;
  readonly points: number;
  readonly place: number;
}

export interface GroupTotal {
  readonly group: number;
  readonly points: number;
  readonly place: number;
}

interface Totals {
  /** Best first. */
  readonly pupils: readonly Total[];
  readonly groups: readonly GroupTotal[];
  /** How many rounds each pupil's total is made of. */
  readonly counted: ReadonlyMap<MemberId, number>;
}

/** Points by round, for each pupil or group. */
type Sheet = Map<number, Map<string, number>>;

const totals = new WeakMap<Class, Totals>();
const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);
const byPoints = (one: { points: number }, other: { points: number }): number => other.points - one.points;

/** Runs with the same key are goes at one round. Its place in the lesson won't do, since an edit can move it. */
export function roundKeyOf(classroom: Classroom, run: number): string {
  const { position, round, isHomework } = itemAt(classroom.runs, run);
  const { rounds, words } = lessonOfRun(classroom, run);
  const kindOf = (one: LessonRound): string =>
    JSON.stringify({
      ...withoutMaterial(one),
      minutes: null,
      difficulty: null,
      isForFun: undefined,
      material: isGame(one) && one.material?.title,
    });
  const likeIt = rounds.slice(0, position).filter((earlier) => kindOf(earlier) === kindOf(round));
  return [kindOf(round), likeIt.length, isHomework, ...words.map(({ label }) => label)].join();
}

/** Of several goes at one round only the best counts, so that playing twice can't outrank playing well. */
export function totalsOf(room: Class): Totals {
  const known = totals.get(room);
  if (known) return known;
  const byPupil: Sheet = new Map();
  const byGroup: Sheet = new Map();
  for (const [run, results] of gameResults(room)) {
    if (!isMarked(itemAt(room.classroom.runs, run).round)) continue;
    const key = roundKeyOf(room.classroom, run);
    for (const [member, { points }] of results) keepBest(byPupil, member, key, points);
    for (const [group, points] of groupMeans([...results.values()])) keepBest(byGroup, group, key, points);
  }
  if (byPupil.size === 0) for (const group of waitingGroups(room)) byGroup.set(group, new Map());
  const pupils = pupilsOf(room).map(({ id }) => ({
    member: id,
    points: sum(byPupil.get(id)?.values() ?? []),
  }));
  const groups = [...byGroup]
    .map(([group, rounds]) => ({ group, points: Math.round(sum(rounds.values())) }))
    .sort((one, other) => one.group - other.group);
  const counted = new Map([...byPupil].map(([member, { size }]) => [member, size]));
  const result = { pupils: ranked(pupils, byPoints), groups: ranked(groups, byPoints), counted };
  totals.set(room, result);
  return result;
}

function waitingGroups(room: Class): number[] {
  const groups = hasGroups(room.classroom.lesson) ? liveGroups(room) : [];
  return groups.flatMap((members, group) => (members.length > 0 ? group : []));
}

function keepBest(sheet: Sheet, entrant: number, round: string, points: number): void {
  const rounds = sheet.get(entrant) ?? new Map<string, number>();
  sheet.set(entrant, rounds.set(round, Math.max(points, rounds.get(round) ?? 0)));
}

/** A group's points for a round are the mean of those who played for it, so its size doesn't matter. */
function groupMeans(results: readonly RoundResult[]): [group: number, points: number][] {
  return [...new Set(results.flatMap(({ group }) => group ?? []))].map((group) => {
    const points = results.filter((result) => result.group === group).map((result) => result.points);
    return [group, sum(points) / points.length];
  });
}
