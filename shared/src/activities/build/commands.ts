import * as v from 'valibot';
import { idSchema } from '../../core/schema';
import { MAX_SIDE, MAX_WORDS } from '../../wordsearch/limits';
import {
  cellSchema,
  clueSchema,
  draftSchema,
  entriesSchema,
  entrySchema,
  labelSchema,
  ownSpellingFields,
  placementSchema,
  settingsSchema,
  sizeSchema,
} from '../../wordsearch/schemas';

const sizingSchema = v.picklist(['auto', 'smallest', 'fixed']);

/**
 * What to do with a word that doesn't fit. A client that saw it fit sends `keep`: if a friend has taken
 * the cells since, the word then waits under "not placed".
 */
const onMisfitSchema = v.picklist(['refuse', 'keep', 'overwrite']);

const { title, isCrossword, language, keepAccents, lowerCase, shape, directions, difficulty, message } =
  settingsSchema.entries;

/** On an edit, a name that the client makes up for its change. On an undo or a redo, the change that it is meant for. */
const stepId = v.exactOptional(idSchema);

export const buildSetupSchema = v.strictObject({
  language: v.exactOptional(language),
  isCrossword,
  /** A draft to open, in place of an empty one. */
  draft: v.exactOptional(draftSchema),
});

export const buildCommandSchema = v.variant('type', [
  v.strictObject({
    type: v.literal('add'),
    stepId,
    id: idSchema,
    label: labelSchema,
    placement: v.nullable(placementSchema),
    onMisfit: onMisfitSchema,
  }),
  v.strictObject({
    type: v.literal('add-list'),
    stepId,
    /** The words get this id, with a dash and their position after it. */
    id: v.pipe(idSchema, v.maxLength(32)),
    entries: entriesSchema,
    title: v.exactOptional(title),
    language: v.exactOptional(language),
  }),
  v.strictObject({
    type: v.literal('revise-list'),
    stepId,
    id: v.pipe(idSchema, v.maxLength(32)),
    /** An entry with the id of a listed word takes its place. The others are added, as by `add-list`. */
    entries: v.pipe(
      v.array(v.strictObject({ ...entrySchema.entries, id: v.exactOptional(idSchema) })),
      v.maxLength(MAX_WORDS),
    ),
    removed: v.pipe(v.array(idSchema), v.maxLength(MAX_WORDS)),
    title: v.exactOptional(title),
    language: v.exactOptional(language),
  }),
  v.strictObject({
    type: v.literal('place'),
    stepId,
    id: idSchema,
    placement: v.nullable(placementSchema),
    onMisfit: onMisfitSchema,
  }),
  v.strictObject({
    type: v.literal('change'),
    stepId,
    id: idSchema,
    label: v.exactOptional(labelSchema),
    /** With a new label or either of these, the word is spelt afresh. */
    ...ownSpellingFields,
    clue: v.exactOptional(clueSchema),
    bonus: v.exactOptional(v.boolean()),
    pinned: v.exactOptional(v.boolean()),
  }),
  v.strictObject({
    type: v.literal('remove'),
    stepId,
    ids: v.pipe(v.array(idSchema), v.maxLength(MAX_WORDS)),
  }),
  v.strictObject({
    type: v.literal('configure'),
    stepId,
    settings: v.strictObject({
      title: v.exactOptional(title),
      isCrossword,
      language: v.exactOptional(language),
      keepAccents: v.exactOptional(keepAccents),
      lowerCase: v.exactOptional(lowerCase),
      size: v.exactOptional(sizeSchema),
      sizing: v.exactOptional(sizingSchema),
      shape: v.exactOptional(shape),
      directions: v.exactOptional(directions),
      difficulty: v.exactOptional(difficulty),
      message: v.exactOptional(message),
    }),
    /** With `keep`, a message that is too long for the blanks is saved whole, and waits for room. */
    onMisfit: v.exactOptional(v.literal('keep')),
  }),
  v.strictObject({
    type: v.literal('paint'),
    stepId,
    cells: v.pipe(v.array(cellSchema), v.maxLength(MAX_SIDE * MAX_SIDE)),
    inside: v.boolean(),
  }),
  v.strictObject({ type: v.literal('free-loose'), stepId }),
  v.strictObject({ type: v.literal('undo'), stepId }),
  v.strictObject({ type: v.literal('redo'), stepId }),
  v.strictObject({ type: v.literal('mend-loose') }),
  v.strictObject({ type: v.literal('arrange'), size: v.exactOptional(sizeSchema) }),
  v.strictObject({ type: v.literal('cancel-arrange') }),
]);

export const buildPresenceSchema = v.strictObject({
  cursor: cellSchema,
  /** The word being typed or dragged, where it would land. */
  ghost: v.nullable(
    v.strictObject({ label: labelSchema, placement: placementSchema, id: v.nullable(idSchema) }),
  ),
});

export type Sizing = v.InferOutput<typeof sizingSchema>;
export type OnMisfit = v.InferOutput<typeof onMisfitSchema>;
export type BuildSetup = v.InferOutput<typeof buildSetupSchema>;
export type BuildCommand = v.InferOutput<typeof buildCommandSchema>;
export type BuildPresence = v.InferOutput<typeof buildPresenceSchema>;
export type CommandOf<Type extends BuildCommand['type']> = Extract<BuildCommand, { type: Type }>;
