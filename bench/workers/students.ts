import { once } from 'node:events';
import { createRoom, joinRoom, until } from '../../client/src/headless';
import { check, rightOutput } from '../../e2e/support/tasks';
import { range } from '../../shared/src/core/lists';
import type { Lesson } from '../../shared/src/room/class/lessons/lesson';
import type { TaskId } from '../../shared/src/tasks/tracks';

// A class whose students all check at the same instant, when the parent process says so.

const STUDENTS = 120;

const [url, task] = process.argv.slice(2) as [string, TaskId];
const rounds = [{ activity: 'code', tasks: [task], isContest: false, minutes: null }] as const;
const lesson: Lesson = { title: 'Bench', language: 'en', words: [], groupSize: 1, rounds };
const made = await createRoom(url, 'class', { lesson });
if (!made.ok) throw new Error(made.refusal.code);
const lecturer = joinRoom(made.value);
const students = range(STUDENTS).map(() => joinRoom({ url, code: made.value.code }));
await Promise.all([lecturer, ...students].map((session) => until(session, ({ view }) => view)));
lecturer.teach({ type: 'next', runs: 0 });
await Promise.all(students.map((session) => until(session, ({ view }) => view?.table.activity === 'code')));

process.send?.('seated');
await once(process, 'message');
// A wrong output costs most, since its slip is looked for.
const wrongOutput = (id: TaskId, input: string): string =>
  rightOutput(id, input).split('\n').reverse().join('\n');
await Promise.all(students.map((session) => check(session, task, wrongOutput)));
process.send?.('judged');
