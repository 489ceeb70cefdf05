import * as v from 'valibot';
import { wholeNumber } from '../../core/schema';
import { MAX_LABEL_LENGTH, MAX_SIDE, MAX_WORDS } from '../../wordsearch/limits';
import { DIRECTING_SCHEMAS, puzzleFields, setupFields } from '../word-games/schemas';

const changesSchema = v.strictObject({
  ...puzzleFields,
  /** Lists the answers, in alphabetical order. */
  wordBank: v.exactOptional(v.boolean()),
});

export const crosswordSetupSchema = v.strictObject({
  ...setupFields,
  settings: v.exactOptional(changesSchema),
  /** Nobody can turn the word bank on while this puzzle is the source. */
  cluesOnly: v.exactOptional(v.boolean()),
});

const word = wholeNumber(0, MAX_WORDS - 1);
const cell = wholeNumber(0, MAX_SIDE * MAX_SIDE - 1);

/** An empty letter rubs the cell out. */
const strokeSchema = v.strictObject({ cell, letter: v.pipe(v.string(), v.maxLength(MAX_LABEL_LENGTH)) });

export const crosswordCommandSchema = v.variant('type', [
  v.strictObject({ type: v.literal('write'), letters: v.pipe(v.array(strokeSchema), v.maxLength(MAX_SIDE)) }),
  v.strictObject({ type: v.literal('check'), word }),
  v.strictObject({ type: v.literal('reveal'), word, cell }),
  v.strictObject({ type: v.literal('finish') }),
  v.strictObject({ type: v.literal('configure'), settings: changesSchema }),
  ...DIRECTING_SCHEMAS,
]);

export const cursorSchema = v.strictObject({ word, cell });

export type Stroke = v.InferOutput<typeof strokeSchema>;
export type Cursor = v.InferOutput<typeof cursorSchema>;
export type CrosswordSettings = Required<v.InferOutput<typeof changesSchema>>;
export type CrosswordSetup = v.InferOutput<typeof crosswordSetupSchema>;
export type CrosswordCommand = v.InferOutput<typeof crosswordCommandSchema>;
