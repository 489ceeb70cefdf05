import { bestKey } from '@gridhall/shared/solo/progress';
import { deviceStorage } from '../device/storage';
import type { Outing } from './outing.svelte';

// A day's puzzle starts afresh once another has had its table, though the player may have seen its answers.

function keyOf({ puzzle }: Outing): string | null {
  if (puzzle.kind !== 'daily') return null;
  // The board is the same in every language.
  const language = puzzle.game === 'board' ? '' : `/${puzzle.language}`;
  return `first-play:${bestKey(puzzle.day, puzzle.game)}${language}`;
}

export function noteResult(outing: Outing): void {
  const key = keyOf(outing);
  if (key && !deviceStorage.get(key)) deviceStorage.set(key, outing.room.roundId);
}

export function wasPlayedBefore(outing: Outing): boolean {
  const key = keyOf(outing);
  const first = key && deviceStorage.get<string>(key);
  return Boolean(first) && first !== outing.room.roundId;
}
