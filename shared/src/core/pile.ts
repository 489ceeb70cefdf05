/** A list that is added to at every move. Adding copies only its newest few items, however long it has grown. */
export interface Pile<Item> {
  readonly older: readonly Item[];
  readonly newer: readonly Item[];
}

const MOST_NEWER = 24;

export const EMPTY_PILE: Pile<never> = { older: [], newer: [] };

export function piledOn<Item>(pile: Pile<Item>, item: Item): Pile<Item> {
  const { older, newer } = pile;
  return newer.length < MOST_NEWER
    ? { older, newer: newer.toSpliced(newer.length, 0, item) }
    : { older: itemsIn(pile), newer: [item] };
}

export function itemsIn<Item>({ older, newer }: Pile<Item>): Item[] {
  return older.concat(newer);
}
