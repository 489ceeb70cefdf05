import { itemAt } from '../../core/lists';
import type { MemberId } from '../activity';
import type { CodeState, Student } from './types';

export function newStudent(
  { tasks }: Pick<CodeState, 'tasks'>,
  member: MemberId,
  isMarked: boolean,
): Student {
  return {
    member,
    isMarked,
    task: itemAt(tasks, 0),
    tries: {},
    attemptsMade: 0,
    open: [],
    last: null,
    entry: null,
    failures: null,
    extraMs: 0,
    isFinished: false,
  };
}

export function studentOf({ students }: CodeState, member: MemberId): Student | undefined {
  return students.find((student) => student.member === member);
}

export function markedStudents({ students }: CodeState): Student[] {
  return students.filter(({ isMarked }) => isMarked);
}

export function tasksPassed({ tasks }: CodeState, { tries }: Student): number {
  return tasks.filter((task) => tries[task]?.isPassed).length;
}

export function isDone(state: CodeState, student: Student): boolean {
  if (student.isFinished) return true;
  return state.contest ? student.entry !== null : tasksPassed(state, student) === state.tasks.length;
}

export function deadlineOf({ endsAt }: CodeState, { extraMs }: Student): number | null {
  return endsAt === null ? null : endsAt + extraMs;
}
