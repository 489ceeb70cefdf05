import * as v from 'valibot';
import { wholeNumber } from '../core/schema';
import { DIRECTIONS } from '../grid/direction';
import { LANGUAGE_CODES } from '../letters/language';
import { DIFFICULTIES, SHAPES } from './draft';
import {
  MAX_CLUE_LENGTH,
  MAX_LABEL_LENGTH,
  MAX_MESSAGE_LENGTH,
  MAX_SIDE,
  MAX_TITLE_LENGTH,
  MAX_WORDS,
  MIN_SIDE,
} from './limits';
import { isOneCharacterWord, isTooShort } from './word';

// These check each value by itself. `checkDraft` checks that a draft's values agree with each other.

const MAX_AREA = MAX_SIDE * MAX_SIDE;

function textUpTo(maxLength: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(maxLength));
}

const coordinateSchema = wholeNumber(0, MAX_SIDE - 1);
const sideSchema = wholeNumber(MIN_SIDE, MAX_SIDE);
// One grapheme can carry any number of marks, so only its label bounds it.
const letterSchema = textUpTo(MAX_LABEL_LENGTH);
const layerSchema = v.pipe(v.array(letterSchema), v.maxLength(MAX_AREA), v.readonly());

export const cellSchema = v.strictObject({ row: coordinateSchema, col: coordinateSchema });
export const sizeSchema = v.strictObject({ rows: sideSchema, cols: sideSchema });
const directionSchema = v.picklist(DIRECTIONS);
export const placementSchema = v.strictObject({ ...cellSchema.entries, direction: directionSchema });
export const labelSchema = textUpTo(MAX_LABEL_LENGTH);
export const clueSchema = textUpTo(MAX_CLUE_LENGTH);
export const ownSpellingFields = {
  gridText: v.exactOptional(labelSchema),
  keepAccents: v.exactOptional(v.literal(true)),
};
export const entrySchema = v.strictObject({
  label: labelSchema,
  clue: v.exactOptional(clueSchema),
  ...ownSpellingFields,
});
export const entriesSchema = v.pipe(v.array(entrySchema), v.maxLength(MAX_WORDS), v.readonly());

export const settingsSchema = v.strictObject({
  title: textUpTo(MAX_TITLE_LENGTH),
  isCrossword: v.exactOptional(v.boolean()),
  language: v.picklist(LANGUAGE_CODES),
  keepAccents: v.boolean(),
  lowerCase: v.boolean(),
  size: sizeSchema,
  shape: v.picklist(SHAPES),
  holes: v.pipe(v.array(wholeNumber(0, MAX_AREA - 1)), v.maxLength(MAX_AREA), v.readonly()),
  directions: v.pipe(v.array(directionSchema), v.minLength(1), v.maxLength(DIRECTIONS.length), v.readonly()),
  difficulty: v.picklist(DIFFICULTIES),
  message: textUpTo(MAX_MESSAGE_LENGTH),
  loose: layerSchema,
});

const wordSchema = v.strictObject({
  label: labelSchema,
  ...ownSpellingFields,
  letters: v.pipe(v.array(letterSchema), v.minLength(1), v.maxLength(MAX_SIDE), v.readonly()),
  clue: clueSchema,
  bonus: v.boolean(),
  pinned: v.boolean(),
  placement: v.nullable(placementSchema),
});

const listedWordSchema = v.pipe(
  wordSchema,
  v.forward(
    v.check((word) => !isTooShort(word) || isOneCharacterWord(word)),
    ['letters'],
  ),
);

export const draftSchema = v.strictObject({
  ...settingsSchema.entries,
  words: v.pipe(v.array(listedWordSchema), v.maxLength(MAX_WORDS), v.readonly()),
  filler: layerSchema,
});
