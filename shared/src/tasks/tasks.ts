import { nearest } from './board/nearest';
import { cell, gems } from './board/reading';
import { route } from './board/route';
import { move, score, update } from './board/walking';
import { across, down, fit } from './builder/placing';
import { blanks, gaps } from './builder/spaces';
import { decode } from './solver/decode';
import { find, findAcross, findEight } from './solver/finding';
import type { Task } from './task';
import type { TaskId } from './tracks';

// prettier-ignore
export const TASKS: Readonly<Record<TaskId, Task>> = {
  cell, gems, move, update, score, nearest, route,
  blanks, fit, across, down, gaps,
  decode, 'find-across': findAcross, find, 'find-eight': findEight,
};
