import { fitsDigits, toDigits } from './digits';

/** What goes into a shape's holes. Parcels can be joined. */
export interface Parcel {
  digits: string;
  /** As JSON, each after a comma. */
  literals: string;
}

/** Every number in a shape is a hole. This one is filled from the digits, and any other from the literals. */
export const NUMBER_HOLE = 0;
const LITERAL_HOLE = 1;
/** In characters. A value with a longer one is unlikely to come again, and is sent as it is. */
export const LONGEST_SHAPE = 400;
const LONGEST_KEPT_TEXT = 16;
/** Past this the tree starts afresh, and shapes are merely sent once more. */
const MOST_BRANCHES = 4000;

/** A bracket stands as a number, so that no text can be taken for one. */
const [OPEN_LIST, CLOSE_LIST, OPEN_FIELDS, CLOSE_FIELDS] = [2, 3, 4, 5];
const MARKS = '01[]{}';

/** The start of a shape. All are in one tree, so that knowing one again builds no text, and gives the very same object. */
export interface Shape {
  readonly json: string;
  readonly next: Map<unknown, Shape>;
}

let root: Shape = { json: '', next: new Map() };
let branches = 0;

function followed(shape: Shape, gap: string, piece: string | number | boolean | null): Shape {
  let next = shape.next.get(piece);
  if (next) return next;
  const text = typeof piece === 'number' ? MARKS.charAt(piece) : JSON.stringify(piece);
  shape.next.set(piece, (next = { json: shape.json + gap + text, next: new Map() }));
  branches++;
  return next;
}

/** The shape of `[name, value]`. What it leaves out is added to `filling`, which must be empty. */
export function shapeOf(name: string, value: unknown, filling: Parcel): Shape {
  if (branches > MOST_BRANCHES) [root, branches] = [{ json: '', next: new Map() }, 0];
  const start = followed(followed(root, '', OPEN_LIST), '', name);
  let shape = withValue(start, ',', value, filling, 0);
  if (shape.json.length > LONGEST_SHAPE) {
    filling.digits = filling.literals = '';
    shape = withLiteral(start, ',', value, filling);
  }
  return followed(shape, '', CLOSE_LIST);
}

/** It stops short once the shape is too long. */
function withValue(before: Shape, gap: string, value: unknown, filling: Parcel, depth: number): Shape {
  if (typeof value === 'number' && fitsDigits(value)) {
    filling.digits += toDigits(value);
    return followed(before, gap, NUMBER_HOLE);
  }
  const isWord = typeof value === 'string' && value.length <= LONGEST_KEPT_TEXT;
  if (isWord || value === null || typeof value === 'boolean') return followed(before, gap, value);
  const isList = Array.isArray(value);
  if (!isList && !isPlainObject(value)) return withLiteral(before, gap, value, filling);
  let shape = followed(before, gap, isList ? OPEN_LIST : OPEN_FIELDS);
  let comma = '';
  if (isList) {
    for (const item of value as unknown[]) {
      // The text that an operation sets, such as a route, is new each time.
      const isSetText = depth === 0 && typeof item === 'string';
      shape = isSetText
        ? withLiteral(shape, comma, item, filling)
        : withValue(shape, comma, item, filling, depth + 1);
      if (shape.json.length > LONGEST_SHAPE) return shape;
      comma = ',';
    }
  } else {
    for (const key in value) {
      if (value[key] === undefined) continue;
      shape = withValue(followed(shape, comma, key), ':', value[key], filling, depth + 1);
      if (shape.json.length > LONGEST_SHAPE) return shape;
      comma = ',';
    }
  }
  return followed(shape, '', isList ? CLOSE_LIST : CLOSE_FIELDS);
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value?.constructor === Object;
}

function withLiteral(before: Shape, gap: string, value: unknown, filling: Parcel): Shape {
  filling.literals += `,${JSON.stringify(value) ?? null}`;
  return followed(before, gap, LITERAL_HOLE);
}
