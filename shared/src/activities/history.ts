import { accept, refuse, type Result } from '../core/result';
import type { MemberId } from './activity';

export type Travel = 'undo' | 'redo';

/** A step keeps its id as it goes from undo to redo and back. */
interface StackedStep<Step> {
  readonly id: string;
  /** The length of the step's JSON. */
  readonly size: number;
  /** Null in a view, for a step that is too large or too deep to be worth sending. */
  readonly step: Step | null;
}

/**
 * One person's undo and redo. A step is a record of what they changed, never a snapshot, so that
 * reversing it can leave a friend's work alone.
 */
export interface History<Step> extends Readonly<Record<Travel, readonly StackedStep<Step>[]>> {
  /** Counts the edits, to name those that come with no id. */
  readonly edits: number;
}

export type Histories<Step> = Readonly<Record<MemberId, History<Step>>>;

/** A change: a fresh edit, or what an undo or a redo did. */
export interface Edited<Step> {
  readonly step: Step;
  readonly travel: Travel | null;
  /** What its sender called a fresh edit. */
  readonly stepId?: string | undefined;
}

export type TravelRefusal =
  | { readonly code: 'nothing-to-undo' }
  | { readonly code: 'nothing-to-redo' }
  | { readonly code: 'step-not-on-top' };

export const EMPTY_HISTORY: History<never> = { undo: [], redo: [], edits: 0 };

const MAX_STEPS = 100;
// In characters of JSON: one stack, a whole table's histories, and what a view carries of one stack.
const MAX_STACK_SIZE = 1_000_000;
const MAX_TABLE_SIZE = 4_000_000;
const MAX_SHOWN_SIZE = 32_000;

/** The step that an undo or a redo is for, or null if only the server has it. With no id, whichever is on top. */
export function stepToReverse<Step>(
  history: History<Step>,
  { type, stepId }: { readonly type: Travel; readonly stepId?: string },
): Result<Step | null, TravelRefusal> {
  const top = history[type].at(-1);
  if (stepId !== undefined && stepId !== top?.id) return refuse({ code: 'step-not-on-top' });
  return top ? accept(top.step) : refuse({ code: `nothing-to-${type}` });
}

export function afterStep<Step>(
  history: History<Step>,
  { step, travel, stepId }: Edited<Step>,
): History<Step> {
  const size = JSON.stringify(step).length;
  if (travel) return afterTravel(history, travel, { size, step });
  const edits = history.edits + 1;
  // Dropping half at once keeps the stack from shifting, and being resent, on every edit.
  const kept = history.undo.length < MAX_STEPS ? history.undo : history.undo.slice(MAX_STEPS / 2);
  return { undo: pushed(kept, { id: stepId ?? `edit-${edits}`, size, step }), redo: [], edits };
}

/** Moves past a step that can no longer be reversed. */
export function afterSkip<Step>(history: History<Step>, travel: Travel): History<Step> {
  return { ...history, [travel]: history[travel].slice(0, -1) };
}

/** For prediction: moves past a step that only the server has, so that the next press names the next step. */
export function afterUnseenStep<Step>(history: History<Step>, travel: Travel): History<Step> {
  return afterTravel(history, travel, {});
}

/** Stores a member's history. While the table's are too large together, the largest loses its oldest step. */
export function withHistory<Step>(
  histories: Histories<Step>,
  member: MemberId,
  history: History<Step>,
): Histories<Step> {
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

/** What a view carries: every id, and enough of the latest steps for undo to show at once. */
export function shownHistory<Step>({ undo, redo, edits }: History<Step>): History<Step> {
  const shown = (stack: readonly StackedStep<Step>[]): StackedStep<Step>[] => {
    const first = stack.length - countWithin(stack, MAX_SHOWN_SIZE);
    return stack.map((entry, index) => (index < first ? { ...entry, step: null } : entry));
  };
  return { undo: shown(undo), redo: shown(redo), edits };
}

function afterTravel<Step>(
  history: History<Step>,
  travel: Travel,
  changes: Partial<StackedStep<Step>>,
): History<Step> {
  const top = history[travel].at(-1);
  if (!top) return history;
  const back = travel === 'undo' ? 'redo' : 'undo';
  return { ...afterSkip(history, travel), [back]: pushed(history[back], { ...top, ...changes }) };
}

/** The newest step is kept whatever its size. */
function pushed<Step>(stack: readonly StackedStep<Step>[], entry: StackedStep<Step>): StackedStep<Step>[] {
  return [...stack.slice(stack.length - countWithin(stack, MAX_STACK_SIZE - entry.size)), entry];
}

/** How many entries, from the top down, fit in a size. */
function countWithin(stack: readonly StackedStep<unknown>[], size: number): number {
  let left = size;
  return stack.length - 1 - stack.findLastIndex((entry) => (left -= entry.size) < 0);
}

function sizeOf(items: readonly { readonly size: number }[]): number {
  return items.reduce((sum, { size }) => sum + size, 0);
}
