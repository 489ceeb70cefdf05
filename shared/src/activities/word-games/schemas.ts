import * as v from 'valibot';
import { idSchema, wholeNumber } from '../../core/schema';
import { THEME_IDS, THEME_LANGUAGES } from '../../themes/ids';
import { metKey, type Met } from '../../themes/met';
import { draftSchema, entriesSchema, settingsSchema } from '../../wordsearch/schemas';
import { botsSchema } from '../bot-schema';
import { MODES } from './modes';

const LONGEST_LIMIT_SECONDS = 2 * 60 * 60;

const { title, language, difficulty } = settingsSchema.entries;
/** The same seed, words and difficulty give every table the same puzzle. */
const seed = v.exactOptional(idSchema);

const MOST_REMEMBERED = 100;
const metSchema: v.GenericSchema<unknown, Met> = v.record(
  v.picklist(THEME_LANGUAGES.flatMap((own) => THEME_IDS.map((id) => metKey(own, id)))),
  v.pipe(v.array(wholeNumber(0)), v.maxLength(MOST_REMEMBERED)),
) as v.GenericSchema<unknown, Met>;

const sourceSchema = v.variant('kind', [
  /** The draft that this table has built. */
  v.strictObject({ kind: v.literal('table') }),
  v.strictObject({ kind: v.literal('draft'), draft: draftSchema }),
  v.strictObject({
    kind: v.literal('theme'),
    language: v.picklist(THEME_LANGUAGES),
    /** By default, any but the last one played. */
    theme: v.exactOptional(v.picklist(THEME_IDS)),
    seed,
    /** Asks for fresh words, from the whole of every theme. It holds those that the device has met. A seed overrules it. */
    met: v.exactOptional(metSchema),
  }),
  v.strictObject({
    kind: v.literal('list'),
    title,
    language,
    entries: entriesSchema,
    seed,
  }),
]);

export const choiceSchema = v.variant('kind', [
  ...sourceSchema.options,
  /** The last list or draft that the table was given, whatever it has played since. */
  v.strictObject({ kind: v.literal('again'), which: v.picklist(['list', 'draft']) }),
]);

/** The settings that every word game has. */
export const roundFields = {
  /** In seconds; null for none. */
  timeLimit: v.exactOptional(v.nullable(wholeNumber(1, LONGEST_LIMIT_SECONDS))),
  /** Off, nobody is told how anyone else is doing, during the round or after it. */
  liveStandings: v.exactOptional(v.boolean()),
};

/** And those of a game that is played on a grid of words. */
export const puzzleFields = {
  ...roundFields,
  mode: v.exactOptional(v.picklist(MODES)),
  /** For arranging a theme or a list. A draft is played as it is. */
  difficulty: v.exactOptional(difficulty),
  /** Whether an earlier last find breaks a tie. */
  ranksByTime: v.exactOptional(v.boolean()),
  bots: v.exactOptional(botsSchema),
};

/** What is left out is as it was in the table's last round of that game. */
export const setupFields = {
  source: v.exactOptional(choiceSchema),
  /** Skip the lobby. */
  begin: v.exactOptional(v.boolean()),
};

/** For whoever directs. Each game adds its own `configure`. */
export const DIRECTING_SCHEMAS = [
  v.strictObject({ type: v.literal('choose'), source: choiceSchema }),
  v.strictObject({ type: v.literal('begin') }),
  /** Stops the arranging. Unlike `end`, it can't end a round that has begun meanwhile. */
  v.strictObject({ type: v.literal('cancel') }),
  v.strictObject({ type: v.literal('end') }),
] as const;

export type SourceKind = v.InferOutput<typeof sourceSchema>['kind'];
export type SourceChoice = v.InferOutput<typeof choiceSchema>;
export type RoundSettings = Required<v.InferOutput<v.ObjectSchema<typeof roundFields, undefined>>>;
export type PuzzleSettings = Required<v.InferOutput<v.ObjectSchema<typeof puzzleFields, undefined>>>;
export type Directing<Settings> =
  | v.InferOutput<(typeof DIRECTING_SCHEMAS)[number]>
  | { readonly type: 'configure'; readonly settings: Partial<Settings> };
