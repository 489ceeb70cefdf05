import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromDigits, toDigits } from './digits';
import { emptyParcel, opened, packedJson, Packer, Unpacker } from './packing';

function packed(packer: Packer, ...values: unknown[]) {
  const parcel = emptyParcel();
  for (const value of values) packer.pack('patch', value, parcel);
  return packedJson(parcel.digits, parcel.literals);
}
const unpacked = (unpacker: Unpacker, json: string) =>
  unpacker.unpack(opened(JSON.parse(json))).map(([, value]) => value);

it('writes numbers as source maps do, and up to 52 bits', () => {
  expect([0, 1, -1, 15, 16, 123].map(toDigits)).toEqual(['A', 'C', 'D', 'e', 'gB', '2H']);
  const numbers = fc.array(fc.integer({ min: 1 - 2 ** 52, max: 2 ** 52 - 1 }));
  fc.assert(fc.property(numbers, (all) => void expect(fromDigits(all.map(toDigits).join(''))).toEqual(all)));
});

it('gives back what JSON would, for any run of values, whenever the packer forgets', () => {
  const odd = fc.constantFrom<unknown>(
    JSON.parse('{"__proto__":{"a":1}}'),
    { constructor: 1 },
    [undefined, NaN, -0, 2 ** 53, 0.5],
    { a: undefined },
    '[',
    '0',
  );
  const steps = fc.array(fc.tuple(fc.oneof(fc.jsonValue(), odd, fc.array(odd)), fc.nat(60)), {
    maxLength: 300,
    size: 'max',
  });
  fc.assert(
    fc.property(steps, (run) => {
      const [packer, unpacker] = [new Packer(), new Unpacker()];
      for (const [value, luck] of run) {
        if (luck === 0) packer.forget();
        expect(JSON.stringify(unpacked(unpacker, packed(packer, value, value)))).toBe(
          JSON.stringify([value, value]),
        );
      }
    }),
    { numRuns: 30 },
  );
  expect(({} as any).a).toBeUndefined();
});

it('sends a shape once, and uses its ids again rather than grow for ever', () => {
  const [packer, unpacker] = [new Packer(), new Unpacker()];
  expect(packed(packer, [['racers', 3, 'at'], 40])).toBe('["ACGwC",["patch",[["racers",0,"at"],0]]]');
  expect(packed(packer, [['racers', 1, 'at'], 7])).toBe('"CCO"');
  for (let key = 0; key < 1000; key++)
    expect(unpacked(unpacker, packed(packer, { [`k${key}`]: key }))).toEqual([{ [`k${key}`]: key }]);
});

it.each([
  ['an unknown id', 'C'],
  ['no digit', '?'],
  ['a missing number', ['AC', ['x', 0]]],
  ['a missing shape', 'AC'],
  ['too high an id', [`A${toDigits(129)}`, ['x', null]]],
  ['too long a shape', ['AC', ['x', 'a'.repeat(1000)]]],
])('refuses %s', (_, message) => {
  expect(() => new Unpacker().unpack(opened(message as any))).toThrow(RangeError);
});
