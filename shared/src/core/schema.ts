import * as v from 'valibot';
import { accept, refuse, type Result } from './result';

/** Input that doesn't have the shape that it should. */
export interface Malformed {
  readonly code: 'malformed';
  /** The dotted path of the first bad field; empty when the whole value is wrong. */
  readonly field: string;
}

const MAX_FIELD_LENGTH = 80;
const FIRST_FAULT = { abortEarly: true };

export function parseWith<Value>(
  schema: v.GenericSchema<unknown, Value>,
  input: unknown,
): Result<Value, Malformed> {
  const parsed = v.safeParse(narrowed(schema, input), input, FIRST_FAULT);
  if (parsed.success) return accept(parsed.output);
  return refuse({
    code: 'malformed',
    field: (v.getDotPath(parsed.issues[0]) ?? '').slice(0, MAX_FIELD_LENGTH),
  });
}

type Variant = v.VariantSchema<string, v.VariantOptions<string>, undefined>;

/** The one option of a variant that the input names. Valibot would find it too, but at several times the cost. */
function narrowed<Schema extends v.GenericSchema>(schema: Schema, input: unknown): Schema {
  if (schema.type !== 'variant' || 'pipe' in schema || typeof input !== 'object' || !input) return schema;
  const { key, options } = schema as unknown as Variant;
  const name = (input as Record<string, unknown>)[key];
  for (const option of options) {
    const tag = 'entries' in option ? option.entries[key] : null;
    if (tag && 'literal' in tag && tag.literal === name) return option as unknown as Schema;
  }
  return schema;
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** An id that a client makes up. */
export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
