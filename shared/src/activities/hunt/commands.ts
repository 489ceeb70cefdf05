import * as v from 'valibot';
import { wholeNumber } from '../../core/schema';
import { MAX_SIDE, MAX_WORDS, MIN_WORD_LETTERS } from '../../wordsearch/limits';
import { placementSchema } from '../../wordsearch/schemas';
import { DIRECTING_SCHEMAS, puzzleFields, setupFields } from '../word-games/schemas';
import { LISTS, REACTION_NAMES } from './choices';

const changesSchema = v.strictObject({
  ...puzzleFields,
  list: v.exactOptional(v.picklist(LISTS)),
});

export const huntSetupSchema = v.strictObject({
  ...setupFields,
  settings: v.exactOptional(changesSchema),
  /** The list shows clues, and nobody can switch it to words while this puzzle is the source. */
  cluesOnly: v.exactOptional(v.boolean()),
});

export const lineSchema = v.strictObject({
  ...placementSchema.entries,
  length: wholeNumber(MIN_WORD_LETTERS, MAX_SIDE),
});

const word = wholeNumber(0, MAX_WORDS - 1);

export const huntCommandSchema = v.variant('type', [
  /** `word` is the clue that is selected, which only a `matched` list asks for. */
  v.strictObject({ type: v.literal('mark'), line: lineSchema, word: v.exactOptional(word) }),
  // A hint names its step, so that a double press, or two friends at once, take one hint and not two.
  v.strictObject({ type: v.literal('hint'), word, step: v.picklist([1, 2]) }),
  v.strictObject({ type: v.literal('finish') }),
  v.strictObject({ type: v.literal('react'), reaction: v.picklist(REACTION_NAMES) }),
  v.strictObject({ type: v.literal('configure'), settings: changesSchema }),
  ...DIRECTING_SCHEMAS,
]);

export type HuntSettings = Required<v.InferOutput<typeof changesSchema>>;
export type HuntSetup = v.InferOutput<typeof huntSetupSchema>;
export type HuntCommand = v.InferOutput<typeof huntCommandSchema>;
