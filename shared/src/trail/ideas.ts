import { itemAt } from '../core/lists';

/** What the levels teach, in order, with how many levels each has. Every twelve levels lie in one place. */
export const IDEAS = [
  { name: 'first', levels: 1, mode: 'classic' },
  { name: 'gather', levels: 3, mode: 'classic' },
  { name: 'detour', levels: 4, mode: 'classic' },
  { name: 'leave', levels: 4, mode: 'classic' },
  { name: 'cross', levels: 4, mode: 'classic' },
  { name: 'lure', levels: 4, mode: 'classic' },
  { name: 'weigh', levels: 4, mode: 'classic' },
  { name: 'walls', levels: 4, mode: 'classic' },
  { name: 'back', levels: 4, mode: 'classic' },
  { name: 'order', levels: 4, mode: 'classic' },
  { name: 'plan', levels: 3, mode: 'plan' },
  { name: 'loop', levels: 5, mode: 'plan' },
  { name: 'blueprint', levels: 4, mode: 'plan' },
  { name: 'fog', levels: 4, mode: 'fog' },
  { name: 'deduce', levels: 4, mode: 'fog' },
  { name: 'maze', levels: 4, mode: 'fog' },
] as const;

export type Idea = (typeof IDEAS)[number];

const BY_LEVEL = IDEAS.flatMap((idea) => Array<Idea>(idea.levels).fill(idea));

/** Levels count from 1. */
export function ideaOf(level: number): Idea {
  return itemAt(BY_LEVEL, level - 1);
}
