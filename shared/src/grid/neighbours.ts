import { cellAt, indexOf, isInside, type Size } from './cell';
import { advance, DIRECTIONS } from './direction';

export function neighboursOf(size: Size, index: number): number[] {
  const centre = cellAt(size, index);
  return DIRECTIONS.map((direction) => advance(centre, direction))
    .filter((cell) => isInside(size, cell))
    .map((cell) => indexOf(size, cell));
}
