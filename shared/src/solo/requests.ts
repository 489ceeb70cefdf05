import * as v from 'valibot';
import { idSchema, wholeNumber } from '../core/schema';
import { liveRequestSchema } from '../protocol/schemas';
import type { Progress } from './progress';
import { DAILY_GAMES, DAILY_LANGUAGES, LEVEL_COUNT, type SoloPuzzle } from './puzzles';

const { seat } = liveRequestSchema.entries;
const LAST_DAY = 99_999;
const MOST_KEPT = 20_000;

const puzzleSchema: v.GenericSchema<unknown, SoloPuzzle> = v.variant('kind', [
  v.strictObject({
    kind: v.literal('daily'),
    game: v.picklist(DAILY_GAMES),
    day: wholeNumber(0, LAST_DAY),
    language: v.picklist(DAILY_LANGUAGES),
  }),
  v.strictObject({ kind: v.literal('level'), level: wholeNumber(1, LEVEL_COUNT) }),
  v.strictObject({ kind: v.literal('challenge'), id: idSchema }),
]);

export const soloRoomSchema = v.strictObject({
  seat,
  activity: v.optional(v.picklist(['lounge', 'code']), 'lounge'),
});
export const playRequestSchema = v.strictObject({
  seat,
  puzzle: puzzleSchema,
  /** Refuses, rather than end a puzzle that is half played. */
  isCareful: v.optional(v.boolean(), false),
});
export const resultsRequestSchema = v.strictObject({ seat, challenge: v.optional(idSchema) });
export const challengeRequestSchema = v.strictObject({ seat, puzzle: v.optional(puzzleSchema) });

const score = wholeNumber(-10_000, 10_000);
const keyed = <Value>(
  key: RegExp,
  value: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Record<string, Value>> =>
  v.pipe(v.record(v.pipe(v.string(), v.regex(key)), value), v.maxEntries(MOST_KEPT));

export const progressSchema: v.GenericSchema<unknown, Progress> = v.strictObject({
  days: keyed(/^\d{1,5}$/, v.strictObject({ at: wholeNumber(0, 8.64e15), offset: wholeNumber(-1440, 1440) })),
  bests: keyed(
    /^\d{1,5}\/(board|words|crossword)$/,
    v.strictObject({ score, outOf: score, seconds: v.nullable(wholeNumber(0)) }),
  ),
  stars: keyed(/^\d{1,3}$/, wholeNumber(0, 3)),
});
