import type { Cell } from '@gridhall/shared/grid/cell';

/** A place on a grid, in cells and fractions of a cell, from its top left corner. */
export type Point = Cell;

export function cellUnder(point: Point): Cell {
  return { row: Math.floor(point.row), col: Math.floor(point.col) };
}

/** What to do as a pointer that is down moves, lifts or is taken over by the browser. */
export interface Gesture<Place> {
  move?(place: Place): void;
  end?(place: Place): void;
  cancel?(): void;
}

/** Follows one pointer until it lifts, wherever it goes. A second finger cancels the gesture, to pinch instead. */
export function followPointer(down: PointerEvent, gesture: Gesture<PointerEvent>): void {
  const following = new AbortController();
  const { signal } = following;
  const isOwn = (event: PointerEvent): boolean => event.pointerId === down.pointerId;
  // Moves are passed on once a frame, since drawing after each would be wasted.
  const moves: PointerEvent[] = [];
  const passMoves = (): void => {
    for (const event of moves.splice(0)) if (!signal.aborted) gesture.move?.(event);
  };
  const move = (event: PointerEvent): void => {
    if (moves.push(event) === 1) requestAnimationFrame(passMoves);
  };
  const cancel = (): void => {
    following.abort();
    gesture.cancel?.();
  };
  const end = (event: PointerEvent): void => {
    passMoves();
    following.abort();
    gesture.end?.(event);
  };
  addEventListener('pointermove', (event) => isOwn(event) && move(event), { signal });
  addEventListener('pointerup', (event) => isOwn(event) && end(event), { signal });
  addEventListener('pointercancel', (event) => isOwn(event) && cancel(), { signal });
  addEventListener('pointerdown', (event) => !isOwn(event) && cancel(), { signal });
}

/**
 * Chrome takes a quick stroke for a fling even where nothing scrolls, and would spend the next tap on stopping it.
 * `isDrag` is asked at a stroke's first move, since any later is too late. Returns a way to stop.
 */
export function preventFlings(element: HTMLElement, isDrag: (isSideways: boolean) => boolean): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  let start: Touch | undefined;
  let isDragging: boolean | undefined;
  const onStart = ({ touches }: TouchEvent): void => {
    start = touches[0];
    isDragging = undefined;
  };
  const onMove = (move: TouchEvent): void => {
    const [finger] = move.touches;
    if (!start || !finger) return;
    isDragging ??= isDrag(
      Math.abs(finger.clientX - start.clientX) > Math.abs(finger.clientY - start.clientY),
    );
    if (isDragging && move.cancelable) move.preventDefault();
  };
  element.addEventListener('touchstart', onStart, { signal, passive: true });
  element.addEventListener('touchmove', onMove, { signal, passive: false });
  return () => watching.abort();
}

/** Calls back as two fingers spread and slide on an element. Returns a way to stop. */
export function watchPinch(
  element: HTMLElement,
  onPinch: (scale: number, from: DOMPoint, to: DOMPoint) => void,
): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  let last: { span: number; middle: DOMPoint } | null = null;
  const onMove = (event: TouchEvent): void => {
    const [one, other] = event.touches;
    if (!one || !other) return;
    if (event.cancelable) event.preventDefault();
    const span = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    const middle = new DOMPoint((one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2);
    if (last && last.span > 0) onPinch(span / last.span, last.middle, middle);
    last = { span, middle };
  };
  element.addEventListener('touchstart', () => (last = null), { signal, passive: true });
  element.addEventListener('touchmove', onMove, { signal, passive: false });
  return () => watching.abort();
}
