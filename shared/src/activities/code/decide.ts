import { drawSeed } from '../../core/random';
import { accept, refuse, type Result } from '../../core/result';
import { readCases } from '../../tasks/cases';
import { judge, withoutStrayText } from '../../tasks/judge';
import { TASKS } from '../../tasks/tasks';
import type { Context, Viewer } from '../activity';
import type { CodeCommand } from './commands';
import { entryOf } from './contest';
import { evolveCode } from './evolve';
import { deadlineOf, isDone, markedStudents, newStudent, studentOf } from './students';
import type { CodeEvent, CodeRefusal, CodeState, Student } from './types';

type Decision = Result<CodeEvent[], CodeRefusal>;
type CommandOf<Type> = Extract<CodeCommand, { type: Type }>;

export function decideCode(
  state: CodeState,
  command: CodeCommand,
  context: Context & { readonly actor: Viewer },
): Decision {
  const member = context.actor.id;
  const known = studentOf(state, member);
  const student = known ?? newStudent(state, member, context.players().includes(member));
  if ('task' in command && !state.tasks.includes(command.task)) return refuse({ code: 'task-not-set' });
  const isLate = state.isOver || context.now >= (deadlineOf(state, student) ?? Infinity);
  // Looking at another task when it is all over is no fault.
  if (isLate) return command.type === 'turn-to' ? accept([]) : refuse({ code: 'not-playing' });

  const decision = decideFor(state, student, command, context);
  if (!decision.ok) return decision;
  const joining: CodeEvent[] = known ? [] : [{ type: 'joined', member, isMarked: student.isMarked }];
  const events = [...joining, ...decision.value];
  return accept(isAllDone(events.reduce(evolveCode, state)) ? [...events, { type: 'ended' }] : events);
}

function isAllDone(state: CodeState): boolean {
  return state.endsWhenDone && markedStudents(state).every((student) => isDone(state, student));
}

function decideFor(state: CodeState, student: Student, command: CodeCommand, context: Context): Decision {
  const { member } = student;
  switch (command.type) {
    case 'turn-to':
      return accept([{ type: 'turned', member, task: command.task }]);
    case 'finish':
      return accept([{ type: 'finished', member }]);
    case 'deal':
      return deal(state, student, command, context);
    case 'hand-in':
      return handIn(student, command, context.now);
  }
}

/** Cases that haven't been judged are given again, so that asking twice doesn't spoil a downloaded input. */
function deal(
  { contest }: CodeState,
  { member, open, entry, attemptsMade }: Student,
  { task, isEntry = false }: CommandOf<'deal'>,
  { random }: Context,
): Decision {
  if (isEntry && !contest) return refuse({ code: 'no-contest' });
  if (isEntry && entry) return refuse({ code: 'entered-already' });
  if (isEntry && !contest?.input) return refuse({ code: 'boards-not-ready' });
  if (open.some((one) => one.task === task && one.isEntry === isEntry))
    return accept([{ type: 'turned', member, task }]);
  const input = isEntry && contest ? contest.input : null;
  const attempt = { number: attemptsMade + 1, task, isEntry, input, seed: drawSeed(random) };
  return accept([{ type: 'asked', member, attempt }]);
}

/** The output itself stays out of the log: it is whatever the student's program printed. */
function handIn({ member, open }: Student, { attempt, output }: CommandOf<'hand-in'>, at: number): Decision {
  const dealt = open.find(({ number }) => number === attempt);
  if (!dealt?.input) return refuse({ code: 'attempt-spent' });
  const task = TASKS[dealt.task];
  const cases = readCases(dealt.input, task.args.length);
  const verdict = judge(task, cases, output);
  // One stray line would put every later route on the wrong board, and there is no second entry.
  if (dealt.isEntry && verdict.answers !== cases.length)
    return refuse({ code: 'entry-miscounted', answers: verdict.answers, cases: cases.length });
  const answers = verdict.rulings.map(({ given }) => given);
  const entry = dealt.isEntry ? entryOf(cases, answers) : null;
  return accept([
    { type: 'judged', member, number: attempt, verdict: withoutStrayText(task, cases, verdict), entry, at },
  ]);
}
