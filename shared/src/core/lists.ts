/** The item at an index that must exist. A miss is a bug. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${items.length}`);
  return item;
}

export function range(length: number): number[] {
  // Many times quicker than Array.from.
  const indexes: number[] = [];
  for (let index = 0; index + 1 <= length; index++) indexes.push(index);
  return indexes;
}

/** A copy with one item changed. */
export function updateAt<Item>(items: readonly Item[], index: number, changes: Partial<Item>): Item[] {
  return items.with(index, { ...itemAt(items, index), ...changes });
}

/** The first of those that occur most often. */
export function commonestOf<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0];
}

/** The same for lengths, which is 0 if there are none. */
export function commonest(values: readonly number[]): number {
  return commonestOf(values) ?? 0;
}

/** How many of some items pass a test, from 0 to 1. */
export function shareWhere<Item>(
  items: readonly Item[],
  test: (item: Item, index: number) => unknown,
): number {
  return items.filter(test).length / (items.length || 1);
}
