import { accept, type Refusal, type Result } from '@gridhall/shared/core/result';
import type { SoloPuzzle } from '@gridhall/shared/solo/puzzles';
import { dequal } from 'dequal/lite';
import { deviceStorage } from '../device/storage';
import { createSoloRoom } from '../headless/solo';
import { BASE } from '../router.svelte';
import { today } from './calendar';

// A device has one room for each kind of puzzle, so that leaving one for another doesn't end it.

export interface SoloSeat {
  readonly code: string;
  readonly seat: string;
}

const keptIn = (slot: string): (SoloSeat & { puzzle: SoloPuzzle }) | null => deviceStorage.get(slot);

/** The one to use comes first. */
function slotsFor(puzzle: SoloPuzzle): [string, ...string[]] {
  if (puzzle.kind !== 'daily') return [`solo:${puzzle.kind}`];
  const slot = `solo:${puzzle.game}:${puzzle.language}`;
  return puzzle.day >= today() ? [slot] : [`${slot}:earlier`, slot];
}

/** An earlier day's puzzle may have been today's when it was begun. */
export function slotHolding(puzzle: SoloPuzzle): string | undefined {
  return slotsFor(puzzle).find((slot) => dequal(keptIn(slot)?.puzzle, puzzle));
}

const slotToUse = (puzzle: SoloPuzzle): string => slotHolding(puzzle) ?? slotsFor(puzzle)[0];

/** The one that opening this puzzle would replace. */
export function puzzleInPlaceOf(puzzle: SoloPuzzle): SoloPuzzle | undefined {
  return keptIn(slotToUse(puzzle))?.puzzle;
}

export async function takeSoloSeat(puzzle: SoloPuzzle): Promise<Result<SoloSeat, Refusal>> {
  const kept = keptIn(slotToUse(puzzle));
  const ticket = kept ? accept(kept) : await createSoloRoom(BASE);
  if (!ticket.ok) return ticket;
  const taken = { code: ticket.value.code, seat: ticket.value.seat };
  if (!kept) keepSoloSeat(puzzle, taken);
  return accept(taken);
}

export function keepSoloSeat(puzzle: SoloPuzzle, taken: SoloSeat): void {
  deviceStorage.set(slotToUse(puzzle), { ...taken, puzzle });
}

export function forgetSoloSeat(puzzle: SoloPuzzle): void {
  deviceStorage.remove(slotToUse(puzzle));
}
