import type { Context, Job, Notice } from '../activity';
import { parEntry } from './contest';
import { deadlineOf, studentOf } from './students';
import type { CodeEvent, CodeState, CodeTypes } from './types';

const CONTEST_JOB = 'contest';

/** Making cases takes many draws, so a class that checks at once would hold up every room. */
export function jobsOf({ contest, students, isOver }: CodeState): Job<CodeTypes['jobInput']>[] {
  const jobs: Job<CodeTypes['jobInput']>[] = [];
  if (contest?.input === null && !isOver)
    jobs.push({ id: CONTEST_JOB, input: { task: 'route', seed: contest.seed }, isQuiet: true });
  for (const { member, open } of students) {
    for (const { number, task, seed, input } of open)
      if (input === null) jobs.push({ id: `${member}/${number}`, input: { task, seed }, isQuiet: true });
  }
  return jobs;
}

export function lastDeadline(state: CodeState): number | null {
  if (state.isOver || state.endsAt === null) return null;
  return Math.max(state.endsAt, ...state.students.map((student) => deadlineOf(state, student) ?? 0));
}

export function reactCode(state: CodeState, notice: Notice<string>, { players }: Context): CodeEvent[] {
  if (state.isOver) return [];
  switch (notice.type) {
    case 'deadline':
    case 'stop':
      return [{ type: 'ended' }];
    case 'extra-time':
      return notice.member === null || studentOf(state, notice.member)
        ? [{ ...notice, type: 'time-added' }]
        : [];
    case 'arrived': {
      const { member } = notice;
      const isNew = !studentOf(state, member) && players().includes(member);
      return isNew ? [{ type: 'joined', member, isMarked: true }] : [];
    }
    case 'removed':
      return studentOf(state, notice.member) ? [{ type: 'withdrawn', member: notice.member }] : [];
    case 'job-done':
    case 'job-failed':
      return takeCases(state, notice.id, notice.type === 'job-done' ? notice.result : null);
    default:
      return [];
  }
}

function takeCases({ contest }: CodeState, job: string, input: string | null): CodeEvent[] {
  if (job !== CONTEST_JOB) {
    const [member = 0, number = 0] = job.split('/').map(Number);
    return [{ type: 'dealt', member, number, input }];
  }
  if (!contest || input === null) return [{ type: 'ended' }];
  return [{ type: 'contest-set', contest: { ...contest, input, par: parEntry(input).score } }];
}
