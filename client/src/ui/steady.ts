import { dequal } from 'dequal/lite';

/** Makes a function that swaps a value for the last one if they are equal, so that nothing is drawn again. */
export function steady<Value>(): (value: Value) => Value {
  let last: Value;
  return (value) => (dequal(last, value) ? last : (last = value));
}
