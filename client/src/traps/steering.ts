import { MOVES, type Move } from '@gridhall/shared/traps/board';
import type { Gesture, Point } from '../grid/gesture';

export const ARROWS: Readonly<Record<string, Move>> = {
  ArrowUp: 'U',
  ArrowDown: 'D',
  ArrowLeft: 'L',
  ArrowRight: 'R',
};

function isWithin({ target }: KeyboardEvent, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

export function isForBoard(event: KeyboardEvent): boolean {
  return isWithin(event, '[role=grid]');
}

/** Letters count only while the board has the focus; arrows count anywhere but in a field or a dialog. */
export function moveForKey(event: KeyboardEvent): Move | undefined {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || isWithin(event, 'input, select, textarea, dialog')) return undefined;
  return ARROWS[key] ?? (isForBoard(event) ? MOVES.find((move) => move === key.toUpperCase()) : undefined);
}

/** One step for each stroke. A finger that turns without lifting begins a new stroke. */
export function swipe(start: Point, threshold: number, onMove: (move: Move) => void): Gesture<Point> {
  let anchor = start;
  let last: Move | null = null;
  return {
    move(point) {
      const [down, across] = [point.row - anchor.row, point.col - anchor.col];
      if (Math.max(Math.abs(down), Math.abs(across)) < threshold) return;
      const move = Math.abs(across) > Math.abs(down) ? (across > 0 ? 'R' : 'L') : down > 0 ? 'D' : 'U';
      anchor = point;
      if (move !== last) onMove(move);
      last = move;
    },
  };
}
