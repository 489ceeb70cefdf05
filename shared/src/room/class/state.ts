import type { MemberId } from '../../activities/activity';
import type { Outcome } from '../../activities/lesson-rules';
import { remembered } from '../../core/remember';
import type { Member, Room, Table, TableId } from '../state';
import { hasGroups, type Lesson, type LessonRound } from './lessons/lesson';
import type { Review, Sitting } from './sitting/state';

/** A class's first table, where nothing is played. Each round of the lesson opens tables of its own. */
export const HALL: TableId = 0;

/** `results` is after a round has been ended, and before the next. */
export type ClassPhase = 'waiting' | 'playing' | 'paused' | 'results' | 'finished' | 'homework';

/** One round of the lesson as it was really run, which later edits to the lesson don't change. */
export interface LessonRun {
  readonly round: LessonRound;
  /** Its place in the lesson. */
  readonly position: number;
  /** Gives every table the same puzzle or board. */
  readonly seed: string;
  readonly isHomework: boolean;
  /** On the wall clock. */
  readonly startedAt: number;
  /** As it was when the run began. Left out for as long as it has not been edited since. */
  readonly lesson?: Lesson;
  /** One for each of its tables whose game has ended. */
  readonly results: readonly TableResult[];
}

export interface PupilOutcome extends Outcome {
  /** The group that it was played for; null where there were none. */
  readonly group: number | null;
}

/** All that is kept of a game once its table has been closed. */
export interface TableResult {
  readonly roster: readonly MemberId[];
  /** False if it was left unfinished, or never began. */
  readonly isFinished: boolean;
  readonly outcomes: readonly PupilOutcome[];
}

/** A table's part in a class. */
export interface Assignment {
  /** An index into the class's runs. */
  readonly run: number;
  /** The group that it is for; null for a heat, or for a table of the whole class. */
  readonly group: number | null;
  /** Everyone who has been seated at it. */
  readonly roster: readonly MemberId[];
  /** The group that each of them played for, noted when the groups next changed. Null is none. */
  readonly playsFor: Readonly<Record<MemberId, number | null>>;
  /** The teacher doesn't want others to play what was made here. */
  readonly isHeldBack: boolean;
  /** Whether its result is among its run's. */
  readonly isRecorded: boolean;
  /** In a swap, the table that made what is played here; null for a stand-in. */
  readonly maker: TableId | null;
}

/** A pupil's command with a word in it that the teacher should see first. */
export interface HeldEdit {
  readonly id: number;
  readonly member: MemberId;
  readonly table: TableId;
  readonly text: string;
  readonly command: unknown;
}

export interface ClassSettings {
  readonly typedNames: boolean;
  /** Offers "Join as someone else". */
  readonly sharedDevices: boolean;
  readonly showsTopThree: boolean;
  /** Whether a browser tells each pupil their own place. Off when left out. */
  readonly showsPlaces?: boolean;
}

export interface AskedName {
  readonly member: MemberId;
  readonly name: string;
}

/** Its runs start at `firstRun`, and it closes at `until` on the wall clock. */
export interface Homework {
  readonly firstRun: number;
  readonly rounds: number;
  readonly until: number;
}

export interface Classroom {
  readonly lesson: Lesson;
  readonly settings: ClassSettings;
  readonly phase: ClassPhase;
  readonly runs: readonly LessonRun[];
  /** The round of the lesson that is next. */
  readonly position: number;
  /** Alone, each pupil is a group of one. A group keeps its index even when it is empty. */
  readonly groups: readonly (readonly MemberId[])[];
  readonly isArrangedByHand: boolean;
  /** Typed names that wait for the teacher. */
  readonly askedNames: readonly AskedName[];
  /** The last name that was refused to each pupil, until they ask for another. */
  readonly refusedNames: readonly AskedName[];
  readonly held: readonly HeldEdit[];
  readonly lastHeldId: number;
  /** The latest, open or closed. */
  readonly homework: Homework | null;
  /** Left out in a quick class, which has no roster. */
  readonly sitting?: Sitting;
  /** Each pupil's missed and due words, as they were when the sitting was set. */
  readonly review?: Review;
}

export type Class = Room & { readonly classroom: Classroom };
export type ClassTable = Table & { readonly assignment: Assignment };

export function isClass(room: Room): room is Class {
  return room.classroom !== null;
}

export function newClassroom(lesson: Lesson): Classroom {
  return {
    lesson,
    settings: { typedNames: false, sharedDevices: false, showsTopThree: false },
    phase: 'waiting',
    runs: [],
    position: 0,
    groups: [],
    isArrangedByHand: false,
    askedNames: [],
    refusedNames: [],
    held: [],
    lastHeldId: 0,
    homework: null,
  };
}

export function isPupil(member: Pick<Member, 'role' | 'removed'> | undefined): boolean {
  return member?.role === 'player' && !member.removed;
}

export function pupilsOf(room: Room): Member[] {
  return room.members.filter(isPupil);
}

/** Whether a round is on, paused or not. */
export function isRunning({ phase }: Pick<Classroom, 'phase'>): boolean {
  return phase === 'playing' || phase === 'paused';
}

/** The run that the class is in, or has just ended; null when there is none. */
export function currentRun({ phase, runs }: Classroom): number | null {
  return phase === 'playing' || phase === 'paused' || phase === 'results' ? runs.length - 1 : null;
}

export function classTables({ tables }: Room): ClassTable[] {
  return tables.filter((table): table is ClassTable => table.assignment !== null);
}

export function tablesOfRun(room: Room, run: number | null): ClassTable[] {
  return run === null
    ? []
    : room.tables.filter((table): table is ClassTable => table.assignment?.run === run);
}

/** Without those left behind by pupils who were removed, or who only came in to take over a seat. */
export function liveTablesOfRun(room: Room, run: number | null): ClassTable[] {
  return tablesOfRun(room, run).filter((table) => !isDeserted(room, table));
}

export function isDeserted({ members }: Room, { assignment }: ClassTable): boolean {
  return assignment.roster.every((member) => members[member]?.removed);
}

export function lessonOfRun({ runs, lesson }: Classroom, run: number): Lesson {
  return runs[run]?.lesson ?? lesson;
}

export function isRunOf({ firstRun, rounds }: Homework, run: number): boolean {
  return run >= firstRun && run < firstRun + rounds;
}

const groupsByMember = remembered(
  (groups: Classroom['groups']) =>
    new Map(groups.flatMap((members, group) => members.map((id) => [id, group] as const))),
);

export function groupOf({ groups }: Classroom, member: MemberId): number | null {
  return groupsByMember(groups).get(member) ?? null;
}

/** Whether pupils may act at a table, the date aside. */
export function isOpen({ phase, runs, homework }: Classroom, { run }: Assignment): boolean {
  if (phase === 'homework') return homework !== null && isRunOf(homework, run);
  return phase === 'playing' && run === runs.length - 1;
}

/** The group that a pupil's result at a table belongs to. */
export function groupPlayedFor(
  classroom: Classroom,
  assignment: Assignment,
  member: MemberId,
): number | null {
  const noted = assignment.playsFor[member];
  if (noted !== undefined) return noted;
  return hasGroups(lessonOfRun(classroom, assignment.run))
    ? (assignment.group ?? groupOf(classroom, member))
    : null;
}
