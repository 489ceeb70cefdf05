import type { MemberId } from '../activity';
import { EMPTY_SUMMARY, type PlayerSummary, type Summary } from '../summary';
import { deadlineOf, isDone, markedStudents, newStudent, studentOf, tasksPassed } from './students';
import type { CodeSeatView, CodeState, CodeTableView, ProgramView, Progress, Student } from './types';

/** Writing a program takes minutes of silence, so only this many failures in a row suggest that someone is stuck. */
const FAILURES_TO_WORRY = 3;

export function tableView({ tasks, contest, isOver }: CodeState): CodeTableView {
  return { tasks, contest: contest && { par: contest.par }, isOver };
}

export function programView(state: CodeState, member: MemberId): ProgramView {
  const { open = [], last = null } = studentOf(state, member) ?? {};
  return { open: open.map(({ number, task, isEntry, input }) => ({ number, task, isEntry, input })), last };
}

export function seatView(state: CodeState, member: MemberId): CodeSeatView {
  const student = studentOf(state, member) ?? newStudent(state, member, false);
  const { entry } = student;
  return {
    ...progressOf(student),
    ...programView(state, member),
    entry: entry && { score: entry.score, moves: entry.moves },
    endsAt: deadlineOf(state, student),
  };
}

export function progressOf({ task, tries }: Student): Progress {
  return { task, tries };
}

export function scoreOf(state: CodeState, student: Student): number {
  return state.contest ? (student.entry?.score ?? 0) : tasksPassed(state, student);
}

export function outOf({ contest, tasks }: CodeState): number {
  return contest ? contest.par : tasks.length;
}

export function summaryOf(state: CodeState): Summary {
  const players = markedStudents(state).map((student): PlayerSummary => {
    const { member, failures } = student;
    return {
      member,
      score: scoreOf(state, student),
      hints: 0,
      isFinished: isDone(state, student),
      progressAt: failures && failures.count >= FAILURES_TO_WORRY ? failures.since : null,
      marks: [],
      walk: null,
      detail: progressOf(student),
    };
  });
  return {
    ...EMPTY_SUMMARY,
    hasBegun: true,
    hasCopies: true,
    isOver: state.isOver,
    endsAt: state.endsAt,
    picture: { kind: 'custom', data: state.tasks },
    outOf: outOf(state),
    players,
  };
}
