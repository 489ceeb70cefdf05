import { itemAt } from './lists';

export interface Random {
  /** A whole number from 0 up to, but not including, the bound. */
  below(bound: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
}

export function pick<Item>(items: ArrayLike<Item>, random: Random): Item {
  return itemAt(items, random.below(items.length));
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [result[last], result[other]] = [itemAt(result, other), itemAt(result, last)];
  }
  return result;
}

/** A seed for work done elsewhere, such as in a worker. */
export function drawSeed(random: Random): string {
  return [0, 1, 2].map(() => random.below(2 ** 30).toString(36)).join('');
}
