import * as v from 'valibot';
import { idSchema, wholeNumber } from '../../core/schema';
import { THEME_IDS } from '../../themes/ids';
import { MAX_SIDE, MAX_WORDS, MIN_WORD_LETTERS } from '../../wordsearch/limits';
import { draftSchema, entriesSchema, placementSchema, settingsSchema } from '../../wordsearch/schemas';
import { botsSchema } from '../bot-schema';
import { MODES, REACTION_NAMES } from './choices';

const LONGEST_LIMIT_SECONDS = 2 * 60 * 60;

const { title, language, difficulty } = settingsSchema.entries;
/** The same seed, words and difficulty give every table the same puzzle. */
const seed = v.exactOptional(idSchema);

const sourceSchema = v.variant('kind', [
  /** The draft that this table has built. */
  v.strictObject({ kind: v.literal('table') }),
  v.strictObject({ kind: v.literal('draft'), draft: draftSchema }),
  v.strictObject({
    kind: v.literal('theme'),
    language: v.picklist(['en', 'es']),
    /** By default, any but the last one played. */
    theme: v.exactOptional(v.picklist(THEME_IDS)),
    seed,
  }),
  v.strictObject({
    kind: v.literal('list'),
    title,
    language,
    entries: entriesSchema,
    seed,
  }),
]);

const choiceSchema = v.variant('kind', [
  ...sourceSchema.options,
  /** The last list or draft that the table was given, whatever it has played since. */
  v.strictObject({ kind: v.literal('again'), which: v.picklist(['list', 'draft']) }),
]);

const changesSchema = v.strictObject({
  mode: v.exactOptional(v.picklist(MODES)),
  /** In seconds; null for none. */
  timeLimit: v.exactOptional(v.nullable(wholeNumber(1, LONGEST_LIMIT_SECONDS))),
  /** With `clues`, a word that has a clue is not sent until it is found. */
  list: v.exactOptional(v.picklist(['words', 'clues'])),
  /** For arranging a theme or a list. A draft is played as it is. */
  difficulty: v.exactOptional(difficulty),
  /** Off, nobody is told how anyone else is doing, during the round or after it. */
  liveStandings: v.exactOptional(v.boolean()),
  /** Whether an earlier last find breaks a tie. */
  ranksByTime: v.exactOptional(v.boolean()),
  bots: v.exactOptional(botsSchema),
});

/** What is left out is as it was in the table's last hunt. */
export const huntSetupSchema = v.strictObject({
  source: v.exactOptional(choiceSchema),
  settings: v.exactOptional(changesSchema),
  /** The list shows clues, and nobody can switch it to words while this puzzle is the source. */
  cluesOnly: v.exactOptional(v.boolean()),
  /** Skip the lobby. */
  begin: v.exactOptional(v.boolean()),
});

export const lineSchema = v.strictObject({
  ...placementSchema.entries,
  length: wholeNumber(MIN_WORD_LETTERS, MAX_SIDE),
});

export const huntCommandSchema = v.variant('type', [
  v.strictObject({ type: v.literal('mark'), line: lineSchema }),
  // A hint names its step, so that a double press, or two friends at once, take one hint and not two.
  v.strictObject({ type: v.literal('hint'), word: wholeNumber(0, MAX_WORDS - 1), step: v.picklist([1, 2]) }),
  v.strictObject({ type: v.literal('finish') }),
  v.strictObject({ type: v.literal('react'), reaction: v.picklist(REACTION_NAMES) }),
  v.strictObject({ type: v.literal('choose'), source: choiceSchema }),
  v.strictObject({ type: v.literal('configure'), settings: changesSchema }),
  v.strictObject({ type: v.literal('begin') }),
  /** Stops the arranging. Unlike `end`, it can't end a hunt that has begun meanwhile. */
  v.strictObject({ type: v.literal('cancel') }),
  v.strictObject({ type: v.literal('end') }),
]);

export type SourceKind = v.InferOutput<typeof sourceSchema>['kind'];
export type SourceChoice = v.InferOutput<typeof choiceSchema>;
export type HuntSettings = Required<v.InferOutput<typeof changesSchema>>;
export type HuntSetup = v.InferOutput<typeof huntSetupSchema>;
export type HuntCommand = v.InferOutput<typeof huntCommandSchema>;
