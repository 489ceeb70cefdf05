import { readCases } from '@gridhall/shared/tasks/cases';
import { TASKS } from '@gridhall/shared/tasks/tasks';
import type { TaskId } from '@gridhall/shared/tasks/tracks';
import { until, type Session } from '../../client/src/headless';

export const tasksRound = (tasks: TaskId[], more = {}) => ({
  activity: 'code',
  tasks,
  isContest: false,
  minutes: null,
  ...more,
});

const seatOf = (session: Session): any => session.view!.seat.view;

/** What a right program prints. */
export function rightOutput(task: TaskId, input: string) {
  return readCases(input, TASKS[task].args.length).map(TASKS[task].answer).join('\n');
}

/** Asks for cases, hands in what `program` makes of them, and gives the verdict. */
export async function check(session: Session, task: TaskId, program = rightOutput, isEntry = false) {
  await until(session, ({ view }) => view!.table.activity === 'code');
  const dealt = () =>
    seatOf(session).open.find((one: any) => one.task === task && one.isEntry === isEntry && one.input);
  session.play({ type: 'deal', task, isEntry });
  await until(session, dealt);
  const { number, input } = dealt();
  session.play({ type: 'hand-in', attempt: number, output: program(task, input) });
  await until(session, () => seatOf(session).last?.number === number);
  return seatOf(session).last.verdict;
}
