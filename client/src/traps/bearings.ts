import { cellAt } from '@gridhall/shared/grid/cell';
import { destination, distancesFrom, MOVES, type Board } from '@gridhall/shared/traps/board';
import { listed, sayCell } from '../i18n/formats';
import { raceText as t } from '../i18n/generated/race';

// What a glance at the board would tell, in words for a screen reader.

export function sayPlace({ size }: Board, cell: number): string {
  return sayCell(cellAt(size, cell));
}

/** A place, and the steps from it that would enter a trap. */
export function surroundingsOf(board: Board, cell: number): string {
  const ways = MOVES.filter((move) => board.tiles[destination(board, cell, move) ?? -1] === 'trap');
  const warning = ways.length > 0 ? t.trapsBeside({ ways: listed(ways.map((move) => t.moves[move])) }) : '';
  return `${sayPlace(board, cell)}. ${warning}`;
}

export function nearestGem(board: Board, at: number, items: readonly number[]): string {
  const distances = distancesFrom(board, [at]);
  const [gem] = items
    .filter((cell) => cell !== at && distances[cell] !== Infinity)
    .sort((one, other) => (distances[one] ?? 0) - (distances[other] ?? 0));
  return gem === undefined ? '' : t.nearestGem({ place: sayPlace(board, gem) });
}
