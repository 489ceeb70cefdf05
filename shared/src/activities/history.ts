import { accept, refuse, type Result } from '../core/result';
import type { MemberId } from './activity';

export type Travel = 'undo' | 'redo';

/** A change keeps its id as it goes from undo to redo and back. */
interface StackedChange<Change> {
  readonly id: string;
  /** The length of the change's JSON. */
  readonly size: number;
  /** Null in a view, for a change that is too large or too deep to be worth sending. */
  readonly step: Change | null;
}

/**
 * One person's undo and redo. A change is a record of what they changed, never a snapshot, so that
 * reversing it can leave a friend's work alone.
 */
export interface History<Change> extends Readonly<Record<Travel, readonly StackedChange<Change>[]>> {
  /** Counts the edits, to name those that come with no id. */
  readonly edits: number;
}

export type Histories<Change> = Readonly<Record<MemberId, History<Change>>>;

/** A fresh edit, or what an undo or a redo did. Stored events and the protocol call its change `step`. */
export interface Edited<Change> {
  readonly step: Change;
  readonly travel: Travel | null;
  /** What its sender called a fresh edit. */
  readonly stepId?: string | undefined;
}

export type TravelRefusal =
  | { readonly code: 'nothing-to-undo' }
  | { readonly code: 'nothing-to-redo' }
  | { readonly code: 'step-not-on-top' };

export const EMPTY_HISTORY: History<never> = { undo: [], redo: [], edits: 0 };

const MAX_CHANGES = 100;
// In characters of JSON: one stack, a whole table's histories, and what a view carries of one stack.
const MAX_STACK_SIZE = 1_000_000;
const MAX_TABLE_SIZE = 4_000_000;
const MAX_SHOWN_SIZE = 32_000;

/** The change that an undo or a redo is for, or null if only the server has it. With no id, whichever is on top. */
export function changeToReverse<Change>(
  history: History<Change>,
  { type, stepId }: { readonly type: Travel; readonly stepId?: string },
): Result<Change | null, TravelRefusal> {
  const top = history[type].at(-1);
  if (stepId !== undefined && stepId !== top?.id) return refuse({ code: 'step-not-on-top' });
  return top ? accept(top.step) : refuse({ code: `nothing-to-${type}` });
}

export function afterChange<Change>(
  history: History<Change>,
  { step, travel, stepId }: Edited<Change>,
): History<Change> {
  const size = JSON.stringify(step).length;
  if (travel) return afterTravel(history, travel, { size, step });
  const edits = history.edits + 1;
  // Dropping half at once keeps the stack from shifting, and being resent, on every edit.
  const kept = history.undo.length < MAX_CHANGES ? history.undo : history.undo.slice(MAX_CHANGES / 2);
  return { undo: pushed(kept, { id: stepId ?? `edit-${edits}`, size, step }), redo: [], edits };
}

/** Moves past a change that can no longer be reversed. */
export function afterSkip<Change>(history: History<Change>, travel: Travel): History<Change> {
  return { ...history, [travel]: history[travel].slice(0, -1) };
}

/** For prediction: moves past a change that only the server has, so that the next press names the next change. */
export function afterUnseenChange<Change>(history: History<Change>, travel: Travel): History<Change> {
  return afterTravel(history, travel, {});
}

/** Stores a member's history. While the table's are too large together, the largest loses its oldest change. */
export function withHistory<Change>(
  histories: Histories<Change>,
  member: MemberId,
  history: History<Change>,
): Histories<Change> {
  const all = { ...histories, [member]: history };
  const sizes = Object.entries(all).map(([id, one]) => ({
    id,
    one,
    size: sizeOf(one.undo) + sizeOf(one.redo),
  }));
  while (sizeOf(sizes) > MAX_TABLE_SIZE) {
    const largest = sizes.reduce((most, next) => (next.size > most.size ? next : most));
    const { one } = largest;
    const travel = sizeOf(one.undo) > sizeOf(one.redo) ? 'undo' : 'redo';
    largest.size -= sizeOf(one[travel].slice(0, 1));
    all[Number(largest.id)] = largest.one = { ...one, [travel]: one[travel].slice(1) };
  }
  return all;
}

/** Whose history an edit can have changed, since one member's may crowd out another's. */
export function keepersOf(histories: Histories<unknown>): MemberId[] {
  return Object.keys(histories).map(Number);
}

/** What a view carries: every id, and enough of the latest changes for undo to show at once. */
export function shownHistory<Change>({ undo, redo, edits }: History<Change>): History<Change> {
  const shown = (stack: readonly StackedChange<Change>[]): StackedChange<Change>[] => {
    const first = stack.length - countWithin(stack, MAX_SHOWN_SIZE);
    return stack.map((entry, index) => (index < first ? { ...entry, step: null } : entry));
  };
  return { undo: shown(undo), redo: shown(redo), edits };
}

function afterTravel<Change>(
  history: History<Change>,
  travel: Travel,
  changes: Partial<StackedChange<Change>>,
): History<Change> {
  const top = history[travel].at(-1);
  if (!top) return history;
  const back = travel === 'undo' ? 'redo' : 'undo';
  return { ...afterSkip(history, travel), [back]: pushed(history[back], { ...top, ...changes }) };
}

/** The newest change is kept whatever its size. */
function pushed<Change>(
  stack: readonly StackedChange<Change>[],
  entry: StackedChange<Change>,
): StackedChange<Change>[] {
  return [...stack.slice(stack.length - countWithin(stack, MAX_STACK_SIZE - entry.size)), entry];
}

/** How many entries, from the top down, fit in a size. */
function countWithin(stack: readonly StackedChange<unknown>[], size: number): number {
  let left = size;
  return stack.length - 1 - stack.findLastIndex((entry) => (left -= entry.size) < 0);
}

function sizeOf(items: readonly { readonly size: number }[]): number {
  return items.reduce((sum, { size }) => sum + size, 0);
}
