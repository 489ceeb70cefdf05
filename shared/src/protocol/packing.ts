import { fromDigits, toDigits } from './digits';
import { LONGEST_SHAPE, NUMBER_HOLE, shapeOf, type Parcel, type Shape } from './shapes';

// Messages repeat a few shapes with other numbers in them. So a shape is sent once and given an id, and after that
// only its id and its numbers travel. docs/developing/protocol.md has the format.

/** The digits, and after them any values that are sent as they are. */
export type Packed = string | readonly [digits: string, ...literals: unknown[]];

/** In place of an id: the next number is a new id, and the next literal its shape. */
const NEW_SHAPE = 0;
const MOST_SHAPES = 128;

export function emptyParcel(): Parcel {
  return { digits: '', literals: '' };
}

/** The JSON of a `Packed`. */
export function packedJson(digits: string, literals: string): string {
  return literals ? `["${digits}"${literals}]` : `"${digits}"`;
}

/** Each of its readers must get all that it packs, in order. */
export class Packer {
  readonly #ids = new Map<Shape, number>();
  readonly #sign: number;

  /** Two packers can write to one reader, if one has negative ids. */
  constructor(sign: 1 | -1 = 1) {
    this.#sign = sign;
  }

  /** For when a new reader has come, who knows no shape. */
  forget(): void {
    this.#ids.clear();
  }

  /** `name` says what kind of thing the value is. */
  pack(name: string, value: unknown, parcel: Parcel): void {
    const filling = emptyParcel();
    const shape = shapeOf(name, value, filling);
    let id = this.#ids.get(shape);
    if (id === undefined) {
      if (this.#ids.size >= MOST_SHAPES) this.forget();
      this.#ids.set(shape, (id = this.#sign * (this.#ids.size + 1)));
      parcel.digits += toDigits(NEW_SHAPE);
      parcel.literals += `,${shape.json}`;
    }
    parcel.digits += toDigits(id) + filling.digits;
    parcel.literals += filling.literals;
  }
}

/** A packed message's two lists, last first, so that each is read by taking from its end. */
interface Opened {
  readonly numbers: number[];
  readonly literals: unknown[];
}

export function opened(packed: Packed): Opened {
  const [digits, ...literals] = typeof packed === 'string' ? [packed] : packed;
  return { numbers: fromDigits(digits).reverse(), literals: literals.reverse() };
}

/** Reads one connection's packed messages. It keeps no more than a packer could have asked it to. */
export class Unpacker {
  readonly #shapes = new Map<number, readonly [name: string, shape: unknown]>();

  /** It throws if the message makes no sense. */
  unpack({ numbers, literals }: Opened, mostValues = Infinity): [name: string, value: unknown][] {
    const fill = (shape: unknown): unknown => {
      if (typeof shape === 'number') return take<unknown>(shape === NUMBER_HOLE ? numbers : literals);
      if (Array.isArray(shape)) return shape.map(fill);
      if (typeof shape !== 'object' || shape === null) return shape;
      // A copy first, so that a key named __proto__ is a field like any other.
      const filled: Record<string, unknown> = { ...shape };
      for (const key in filled) filled[key] = fill(filled[key]);
      return filled;
    };
    const values: [string, unknown][] = [];
    while (numbers.length > 0) {
      let id = take(numbers);
      if (id === NEW_SHAPE) this.#learn((id = take(numbers)), take(literals));
      const known = this.#shapes.get(id);
      if (!known || values.length >= mostValues) throw new RangeError('Not a packed message');
      values.push([known[0], fill(known[1])]);
    }
    return values;
  }

  #learn(id: number, shape: unknown): void {
    const isFair = Math.abs(id) <= MOST_SHAPES && JSON.stringify(shape).length <= 2 * LONGEST_SHAPE;
    if (isFair && Array.isArray(shape)) this.#shapes.set(id, shape as [string, unknown]);
    else throw new RangeError('Not a shape');
  }
}

function take<Item>(stack: Item[]): Item {
  if (stack.length === 0) throw new RangeError('A packed message was cut short');
  return stack.pop() as Item;
}
