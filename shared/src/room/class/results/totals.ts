import type { MemberId } from '../../../activities/activity';
import { ranked } from '../../../activities/standings';
import { itemAt, range } from '../../../core/lists';
import { remembered } from '../../../core/remember';
import { liveGroups } from '../pupils/groups';
import { hasGroups, isGame, isMarked, withoutMaterial, type LessonRound } from '../lessons/lesson';
import { resultsByPupil, tableResultsOf, type RoundResult } from './results';
import { classTables, lessonOfRun, pupilsOf, type Class, type Classroom, type TableResult } from '../state';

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

/** One pupil's or group's best points in each round, and their sum. */
interface Line {
  readonly rounds: Map<string, number>;
  points: number;
}

interface Sheets {
  readonly pupils: Map<MemberId, Line>;
  readonly groups: Map<number, Line>;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const byPoints = (one: { points: number }, other: { points: number }): number => other.points - one.points;

const knownKeys = remembered(({ runs }: Classroom) => new Array<string | undefined>(runs.length));

/** Runs with the same key are goes at one round. Its place in the lesson won't do, since an edit can move it. */
export function roundKeyOf(classroom: Classroom, run: number): string {
  return (knownKeys(classroom)[run] ??= makeRoundKey(classroom, run));
}

function makeRoundKey(classroom: Classroom, run: number): string {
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
export const totalsOf = remembered((room: Class): Totals => {
  const { classroom } = room;
  const playing = classTables(room).filter(
    ({ assignment }) => !assignment.isRecorded && isGame(itemAt(classroom.runs, assignment.run).round),
  );
  const live = [...new Set(playing.map(({ assignment }) => assignment.run))];
  const past = pastSheets(classroom, live.join());
  const present = sheetsOf(classroom, live, (run) => tableResultsOf(room, run));
  const [byPupil, byGroup] = [added(past.pupils, present.pupils), added(past.groups, present.groups)];
  if (byPupil.size === 0)
    for (const group of waitingGroups(room)) byGroup.set(group, { points: 0, rounds: 0 });
  const pupils = pupilsOf(room).map(({ id }) => ({ member: id, points: byPupil.get(id)?.points ?? 0 }));
  const groups = [...byGroup]
    .map(([group, { points }]) => ({ group, points: Math.round(points) }))
    .sort((one, other) => one.group - other.group);
  const counted = new Map([...byPupil].map(([member, { rounds }]) => [member, rounds]));
  return { pupils: ranked(pupils, byPoints), groups: ranked(groups, byPoints), counted };
});

/** Of every run but those listed, as text so that a like list is the very same. No move changes it, so a move costs the same in any round. */
const pastSheets = remembered((classroom: Classroom, leftOut: string): Sheets => {
  const skipped = leftOut.split(',');
  const runs = range(classroom.runs.length).filter((run) => !skipped.includes(`${run}`));
  return sheetsOf(classroom, runs, (run) => itemAt(classroom.runs, run).results);
});

function sheetsOf(
  classroom: Classroom,
  runs: readonly number[],
  tablesOf: (run: number) => readonly TableResult[],
): Sheets {
  const sheets: Sheets = { pupils: new Map(), groups: new Map() };
  for (const index of runs) {
    const run = itemAt(classroom.runs, index);
    const results = isMarked(run.round) ? resultsByPupil(run, tablesOf(index)) : null;
    if (!results) continue;
    const key = roundKeyOf(classroom, index);
    for (const [member, { points }] of results) keepBest(sheets.pupils, member, key, points);
    for (const [group, points] of groupMeans([...results.values()]))
      keepBest(sheets.groups, group, key, points);
  }
  return sheets;
}

/** Each entrant's points and number of rounds, where a round in both sheets counts at its better. */
function added(
  past: ReadonlyMap<number, Line>,
  present: ReadonlyMap<number, Line>,
): Map<number, { points: number; rounds: number }> {
  const totals = new Map<number, { points: number; rounds: number }>();
  for (const entrant of new Set([...past.keys(), ...present.keys()])) {
    const before = past.get(entrant);
    const total = { points: before?.points ?? 0, rounds: before?.rounds.size ?? 0 };
    for (const [round, points] of present.get(entrant)?.rounds ?? []) {
      const earlier = before?.rounds.get(round);
      total.points += Math.max(0, points - (earlier ?? 0));
      if (earlier === undefined) total.rounds++;
    }
    totals.set(entrant, total);
  }
  return totals;
}

function waitingGroups(room: Class): number[] {
  const groups = hasGroups(room.classroom.lesson) ? liveGroups(room) : [];
  return groups.flatMap((members, group) => (members.length > 0 ? group : []));
}

function keepBest(sheet: Map<number, Line>, entrant: number, round: string, points: number): void {
  const line = sheet.get(entrant) ?? { rounds: new Map<string, number>(), points: 0 };
  const earlier = line.rounds.get(round) ?? 0;
  line.rounds.set(round, Math.max(points, earlier));
  line.points += Math.max(0, points - earlier);
  sheet.set(entrant, line);
}

/** A group's points for a round are the mean of those who played for it, so its size doesn't matter. */
function groupMeans(results: readonly RoundResult[]): [group: number, points: number][] {
  return [...new Set(results.flatMap(({ group }) => group ?? []))].map((group) => {
    const points = results.filter((result) => result.group === group).map((result) => result.points);
    return [group, sum(points) / points.length];
  });
}
