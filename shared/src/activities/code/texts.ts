import type { TaskId } from '../../tasks/tracks';

// A student keeps two texts for each task: the Python in the page, under the task's id, and a file that they sent.

export function fileTextName(task: TaskId): string {
  return `${task}.file`;
}
