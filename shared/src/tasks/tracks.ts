/** Each track's tasks, from the easiest. */
export const TRACKS = {
  board: ['cell', 'gems', 'move', 'update', 'score', 'nearest', 'route'],
  builder: ['blanks', 'fit', 'across', 'down', 'gaps'],
  solver: ['decode', 'find-across', 'find', 'find-eight'],
} as const;

export type Track = keyof typeof TRACKS;
export type TaskId = (typeof TRACKS)[Track][number];

export const TRACK_NAMES = Object.keys(TRACKS) as Track[];
export const TASK_IDS: readonly TaskId[] = Object.values(TRACKS).flat();

export function trackOf(id: TaskId): Track {
  return TRACK_NAMES.find((track) => TRACKS[track].some((own) => own === id)) ?? 'board';
}
