import { CATALOGUES as NAMES } from '@gridhall/shared/generated/taskNames';
import { CATALOGUES } from '@gridhall/shared/generated/tasks';
import { writeCases } from '@gridhall/shared/tasks/cases';
import { TASKS } from '@gridhall/shared/tasks/tasks';
import { TASK_IDS, TRACK_NAMES, trackOf, TRACKS, type TaskId } from '@gridhall/shared/tasks/tracks';

const { tasks, feedback, starterText } = CATALOGUES.en;
const { taskNames, tracks } = NAMES.en;

export function tasksAsJson(): object {
  return TASK_IDS.map((id) => ({ id, track: trackOf(id), name: taskNames[id], ...tasks[id] }));
}

export function listTasks(): string {
  const lists = TRACK_NAMES.map((track) =>
    [tracks[track], ...TRACKS[track].map((id) => `  ${id.padEnd(13)}${taskNames[id]}`)].join('\n'),
  );
  return [...lists, 'For a statement: gridhall code cell'].join('\n\n');
}

export function describeTask(id: TaskId): string {
  const task = TASKS[id];
  const { statement, hint } = tasks[id];
  const format = starterText.format({ hasLine: task.args.length > 0, line: task.args.join(' ') });
  return [
    taskNames[id],
    statement,
    `${format} ${feedback.forms[task.form]}`,
    `Example input:\n${writeCases([task.example]).trimEnd()}`,
    `Example output:\n${task.answer(task.example)}`,
    `Hint: ${hint}`,
    `To begin:  gridhall code ${id} --starter cpp > main.cpp   (or python, java)\nTo check:  gridhall code ${id} -- ./a.out`,
  ].join('\n\n');
}
