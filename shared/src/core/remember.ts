// States never change, so what was worked out from the very same objects still holds. Giving the very same answer
// again also lets a diff skip it.

/** Keeps the last answer for each first argument, for as long as that lives and the others are the very same. */
export function remembered<Inputs extends readonly [object, ...unknown[]], Value>(
  work: (...inputs: Inputs) => Value,
): (...inputs: Inputs) => Value {
  const known = new WeakMap<object, { readonly inputs: Inputs; readonly value: Value }>();
  return (...inputs) => {
    const last = known.get(inputs[0]);
    if (last?.inputs.every((input, index) => input === inputs[index])) return last.value;
    const value = work(...inputs);
    known.set(inputs[0], { inputs, value });
    return value;
  };
}

/**
 * Maps a list that changes a little at a time, and works only on the items that are new in their place. One list is
 * kept for each `owner`. An answer may depend on nothing but the item, the owner and the `terms`.
 */
export function updatingMap<Item, Owner extends object, Terms extends readonly unknown[], Value>(
  work: (item: Item, owner: Owner, ...terms: Terms) => Value,
): (items: readonly Item[], owner: Owner, ...terms: Terms) => readonly Value[] {
  const known = new WeakMap<
    Owner,
    { items: readonly Item[]; values: readonly Value[]; readonly terms: Terms }
  >();
  return (items, owner, ...terms) => {
    let last = known.get(owner);
    if (!last?.terms.every((term, index) => term === terms[index]))
      known.set(owner, (last = { items: [], values: [], terms }));
    if (last.items === items) return last.values;
    let values = items.length === last.items.length ? null : last.values.slice(0, items.length);
    for (let index = 0; index < items.length; index++) {
      if (items[index] === last.items[index]) continue;
      values ??= last.values.slice();
      values[index] = work(items[index] as Item, owner, ...terms);
    }
    last.items = items;
    return (last.values = values ?? last.values);
  };
}
