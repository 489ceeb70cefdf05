type Key = string | number;
type Branch = Record<Key, unknown>;

/** `[path, value]` sets a value, `[path]` deletes an object's key, and the longest form splices an array. */
export type Operation =
  | readonly [path: readonly Key[], value?: unknown]
  | readonly [path: readonly Key[], start: number, removed: number, inserted: readonly unknown[]];
export type Patch = readonly Operation[];

const FEW_CHANGES = 16;
/** An operation, with its path, is about as long as this many plain values. */
const VALUES_PER_OPERATION = 8;

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

/** What turns one JSON value into another. Parts that are the same object cost nothing to compare. */
export function diff(before: unknown, after: unknown, path: readonly Key[] = []): Operation[] {
  const patch: Operation[] = [];
  path.forEach((key, depth) => (trail[depth] = key));
  if (before !== after) collect(before, after, path.length, patch);
  return patch;
}

/** The keys that lead to where a walk has got, up to its depth. Walks never overlap, so they all use one list. */
const trail: Key[] = [];

/** For two values that are not the very same. */
function collect(before: unknown, after: unknown, depth: number, patch: Operation[]): void {
  if (!isBranch(before) || !isBranch(after) || Array.isArray(before) !== Array.isArray(after))
    patch.push([trail.slice(0, depth), after]);
  else if (Array.isArray(before) && Array.isArray(after)) collectItems(before, after, depth, patch);
  else collectFields(before, after, depth, patch);
}

function collectFields(before: Branch, after: Branch, depth: number, patch: Operation[]): void {
  let lost = 0;
  for (const key in before) if (before[key] !== undefined) lost++;
  for (const key in after) {
    const value = after[key];
    if (value === undefined) continue;
    const old = before[key];
    if (old !== undefined) lost--;
    if (old === value) continue;
    trail[depth] = key;
    collect(old, value, depth + 1, patch);
  }
  // Counted first, since a key is seldom lost, and looking one up in another object is slow.
  if (lost === 0) return;
  for (const key in before)
    if (after[key] === undefined && before[key] !== undefined) patch.push([[...trail.slice(0, depth), key]]);
}

function collectItems(before: unknown[], after: unknown[], depth: number, patch: Operation[]): void {
  const start = patch.length;
  let from = 0;
  for (let to = 0; to < after.length; to++, from++) {
    if (before[from] === after[to]) continue;
    const surplus = before.length - from - (after.length - to);
    const removed = distanceTo(after[to], before, from, surplus);
    const inserted = distanceTo(before[from], after, to, -surplus);
    trail[depth] = to;
    if (removed + inserted === 0) collect(before[from], after[to], depth + 1, patch);
    else patch.push([trail.slice(0, depth), to, removed, after.slice(to, to + inserted)]);
    from += removed;
    to += inserted;
  }
  if (from < before.length) patch.push([trail.slice(0, depth), after.length, before.length - from, []]);
  // A few changes travel as they are. Many, such as a new filler, are shorter as the whole list.
  const changes = patch.length - start;
  if (changes <= FEW_CHANGES || leftAfter(after, changes * VALUES_PER_OPERATION) < 0) return;
  patch.length = start;
  patch.push([trail.slice(0, depth), after]);
}

/** Takes one from a budget for each value and each key inside something, and stops once that is below 0. */
function leftAfter(value: unknown, budget: number): number {
  if (!isBranch(value)) return budget - 1;
  const keyCost = Array.isArray(value) ? 0 : 1;
  let left = budget;
  for (const child of Object.values(value)) {
    left = leftAfter(child, left - keyCost);
    if (left < 0) break;
  }
  return left;
}

/** How far along a list the very same object is, if it is within reach; otherwise 0. */
function distanceTo(item: unknown, list: readonly unknown[], from: number, reach: number): number {
  if (reach <= 0 || !isBranch(item)) return 0;
  const distance = list.indexOf(item, from) - from;
  return distance > 0 && distance <= reach ? distance : 0;
}

/** A patched copy, which shares every part that didn't change. */
export function applyPatch<Value>(value: Value, patch: Patch): Value {
  const top: Branch = { value };
  // A part is copied the first time that the patch goes through it, and the copy is then changed in place.
  const copies = new Set<unknown>();
  for (const operation of patch) {
    let parent = top;
    let key: Key = 'value';
    for (const next of operation[0]) {
      let child = parent[key];
      if (!copies.has(child)) {
        child = copyOf(child);
        copies.add(child);
        put(parent, key, child);
      }
      parent = child as Branch;
      key = next;
    }
    if (operation.length === 1) Reflect.deleteProperty(parent, key);
    else if (operation.length !== 4) put(parent, key, operation[1]);
    else put(parent, key, (parent[key] as unknown[]).toSpliced(operation[1], operation[2], ...operation[3]));
  }
  return top.value as Value;
}

function put(branch: Branch, key: Key, value: unknown): void {
  // Assigning to this one key would change the object's prototype.
  if (key !== '__proto__') branch[key] = value;
  else Object.defineProperty(branch, key, { value, enumerable: true, writable: true, configurable: true });
}

function copyOf(branch: unknown): unknown {
  return Array.isArray(branch) ? branch.slice() : { ...(branch as Branch) };
}
