import { expect, it } from 'vitest';
import { range } from './lists';
import { EMPTY_PILE, itemsIn, piledOn, type Pile } from './pile';

it('keeps every item in order, and leaves earlier piles as they were', () => {
  const piles: Pile<number>[] = [EMPTY_PILE];
  for (const item of range(100)) piles.push(piledOn(piles.at(-1)!, item));
  expect(piles.map(itemsIn)).toEqual(range(101).map(range));
});
