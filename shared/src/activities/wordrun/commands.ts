import * as v from 'valibot';
import { wholeNumber } from '../../core/schema';
import { MOVES } from '../../traps/board';
import { clueSchema, entrySchema, settingsSchema } from '../../wordsearch/schemas';
import { MAX_REVIEW_WORDS } from '../lesson-rules';
import { DIRECTING_SCHEMAS, roundFields, setupFields } from '../word-games/schemas';
import { SIDES } from './sides';

export const CHOICES = 4;

const changesSchema = v.strictObject({ ...roundFields, asks: v.exactOptional(v.picklist(SIDES)) });

export const wordRunSetupSchema = v.strictObject({
  ...setupFields,
  settings: v.exactOptional(changesSchema),
  /** Words from earlier lists, to be mixed in. They count towards no mark. */
  review: v.exactOptional(
    v.pipe(
      v.array(v.strictObject({ entry: entrySchema, language: settingsSchema.entries.language })),
      v.maxLength(MAX_REVIEW_WORDS),
      v.readonly(),
    ),
  ),
});

/** The question's number, so that a second press can't answer the next one. */
const turn = wholeNumber(0);

export const wordRunCommandSchema = v.variant('type', [
  v.strictObject({ type: v.literal('answer'), turn, text: clueSchema }),
  v.strictObject({ type: v.literal('ask-choices'), turn }),
  v.strictObject({ type: v.literal('pick'), turn, choice: wholeNumber(0, CHOICES - 1) }),
  v.strictObject({ type: v.literal('step'), move: v.picklist(MOVES) }),
  v.strictObject({ type: v.literal('finish') }),
  v.strictObject({ type: v.literal('configure'), settings: changesSchema }),
  ...DIRECTING_SCHEMAS,
]);

export type WordRunSettings = Required<v.InferOutput<typeof changesSchema>>;
export type WordRunSetup = v.InferOutput<typeof wordRunSetupSchema>;
export type WordRunCommand = v.InferOutput<typeof wordRunCommandSchema>;
