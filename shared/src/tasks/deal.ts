import { range } from '../core/lists';
import { seededRandom } from '../core/seeded';
import { areaOf } from '../grid/cell';
import { accepts, type Case, type Task } from './task';

export const CASES_DEALT = 20;

const SIDES = { tiles: [3, 6], letters: [3, 7], codes: [4, 7] } as const;

type Wish = (one: Case) => boolean;

const SHAPES: readonly Wish[] = [({ size }) => size.rows < size.cols, ({ size }) => size.rows > size.cols];

/** The smallest come first, so that the first to fail is the easiest to follow. */
export function dealCases(task: Task, seed: string): Case[] {
  const random = seededRandom(seed);
  const [least, most] = SIDES[task.cells];
  const side = (): number => least + random.below(most - least + 1);
  const traps = Object.values(task.slips).map((misprint): Wish => (one) => {
    const printed = misprint(one);
    return printed !== null && !accepts(task, one, printed);
  });
  // A slip is easier to recognise from two cases than from one.
  const wishes = [...SHAPES, ...task.edges, ...traps, ...traps, ...task.edges];
  const cases = range(CASES_DEALT).map((index) => {
    for (;;) {
      const one = task.draw({ rows: side(), cols: side() }, random);
      if (wishes[index]?.(one) ?? true) return one;
    }
  });
  return cases.sort((one, other) => areaOf(one.size) - areaOf(other.size));
}
