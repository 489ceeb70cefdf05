import fc from 'fast-check';
import { expect, it } from 'vitest';
import { remembered, updatingMap } from './remember';

it('gives the very same answer until any input is another', () => {
  const paired = remembered((one: object, other: number) => [one, other]);
  const key = {};
  expect(paired(key, 1)).toBe(paired(key, 1));
  expect([paired(key, 2), paired({ a: 1 }, 2)]).toEqual([
    [{}, 2],
    [{ a: 1 }, 2],
  ]);
});

it('maps any run of lists as `map` does, and changes no earlier answer', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.array(fc.nat(2), { maxLength: 4 }), fc.nat(1))), (run) => {
      const [scaled, owner] = [updatingMap((item: number, _: object, by: number) => item * by), {}];
      expect(run.map(([items, by]) => scaled(items, owner, by))).toEqual(
        run.map(([items, by]) => items.map((item) => item * by)),
      );
    }),
  );
});

it('works only on the items that are new', () => {
  const [boxed, owner] = [updatingMap((item: number, _: object) => ({ item })), {}];
  const [first, second] = [boxed([1, 2], owner), boxed([1, 3], owner)];
  expect(second[0]).toBe(first[0]);
  expect(boxed([1, 3], owner)).toBe(second);
});
