import * as v from 'valibot';
import { expect, it } from 'vitest';
import { parseWith, wholeNumber } from './schema';

const schema = v.variant('type', [
  v.strictObject({ type: v.literal('step'), from: wholeNumber(0) }),
  v.strictObject({ type: v.picklist(['undo', 'redo']) }),
]);

it.each([{ type: 'step', from: 3 }, { type: 'redo' }])('takes %j for its option of a variant', (value) => {
  expect(parseWith(schema, value)).toEqual({ ok: true, value });
});

it.each([
  [{ type: 'step', from: -1 }, 'from'],
  [{ type: 'step', from: 1, more: 1 }, 'more'],
  [{ type: 'jump' }, 'type'],
  [{}, 'type'],
  [null, ''],
  ['step', ''],
])('refuses %j, and names the field', (value, field) => {
  expect(parseWith(schema, value)).toEqual({ ok: false, refusal: { code: 'malformed', field } });
});
