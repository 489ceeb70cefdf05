import { updateAt } from '../../core/lists';
import { unknownEvent } from '../../core/unknown-event';
import { newStudent } from './students';
import type { CodeEvent, CodeState, Student } from './types';

type StudentEvent = Extract<CodeEvent, { type: 'finished' | 'turned' | 'asked' | 'dealt' | 'judged' }>;

export function evolveCode(state: CodeState, event: CodeEvent): CodeState {
  const { students, endsAt } = state;
  const changing = (change: (student: Student) => Partial<Student>): CodeState => {
    const index = students.findIndex(({ member }) => 'member' in event && member === event.member);
    const student = students[index];
    return student ? { ...state, students: updateAt(students, index, change(student)) } : state;
  };
  switch (event.type) {
    case 'joined':
      return { ...state, students: [...students, newStudent(state, event.member, event.isMarked)] };
    case 'contest-set':
      return { ...state, contest: event.contest };
    case 'ended':
      return { ...state, isOver: true, students: students.map((student) => ({ ...student, open: [] })) };
    case 'time-added':
      return event.member === null
        ? { ...state, endsAt: endsAt === null ? null : endsAt + event.milliseconds }
        : changing(({ extraMs }) => ({ extraMs: extraMs + event.milliseconds }));
    case 'withdrawn':
      return { ...state, students: students.filter(({ member }) => member !== event.member) };
    default:
      return changing((student) => changeOf(student, event));
  }
}

function changeOf(student: Student, event: StudentEvent): Partial<Student> {
  switch (event.type) {
    case 'finished':
      return { isFinished: true };
    case 'turned':
      return { task: event.task };
    case 'asked': {
      const { attempt } = event;
      return { task: attempt.task, attemptsMade: attempt.number, open: [...student.open, attempt] };
    }
    case 'dealt': {
      const { number, input } = event;
      return {
        open: student.open.flatMap((one) => (one.number !== number ? one : input ? { ...one, input } : [])),
      };
    }
    case 'judged':
      return afterVerdict(student, event);
    default:
      throw unknownEvent(event);
  }
}

function afterVerdict(
  { open, tries, failures, entry: earlier }: Student,
  { number, verdict, entry, at }: Extract<CodeEvent, { type: 'judged' }>,
): Partial<Student> {
  const attempt = open.find((one) => one.number === number);
  if (!attempt?.input) return {};
  const { task, isEntry, input } = attempt;
  const before = tries[task] ?? { count: 0, isPassed: false, slip: null };
  // A pass stands, whatever is tried afterwards.
  const isPassed = before.isPassed || verdict.isPassed;
  return {
    open: open.filter((one) => one !== attempt),
    last: { number, task, isEntry, input, verdict },
    tries: {
      ...tries,
      [task]: { count: before.count + 1, isPassed, slip: verdict.slip?.name ?? before.slip },
    },
    failures: isPassed ? null : { count: (failures?.count ?? 0) + 1, since: failures?.since ?? at },
    entry: entry ?? earlier,
  };
}
