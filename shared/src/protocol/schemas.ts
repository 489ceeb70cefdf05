import * as v from 'valibot';
import { ACTIVITY_NAMES } from '../activities/rules';
import { INTERFACE_LANGUAGES } from '../core/languages';
import { idSchema, wholeNumber } from '../core/schema';
import { MAX_COPIES, sheetOptionsSchema } from '../formats/sheet/options';
import { draftSchema } from '../wordsearch/schemas';
import { MAX_FORMER_CODES, MAX_STREAMS, type Hello, type NumberedCommand, type Presence } from './messages';

/** At least 128 bits, if drawn at random. */
const seatSchema = v.pipe(v.string(), v.regex(/^[\w-]{22,64}$/));

const passwordSchema = v.optional(v.string());

export const helloSchema: v.GenericSchema<unknown, Hello> = v.object({
  seat: seatSchema,
  mustExist: v.exactOptional(v.boolean()),
  sponsor: v.exactOptional(seatSchema),
  streams: v.pipe(v.array(idSchema), v.maxLength(MAX_STREAMS)),
  heard: v.exactOptional(v.pipe(v.record(idSchema, wholeNumber(0)), v.maxEntries(MAX_STREAMS))),
  formerCodes: v.exactOptional(v.pipe(v.array(idSchema), v.maxLength(MAX_FORMER_CODES))),
  compact: v.exactOptional(v.boolean()),
  fewMembers: v.exactOptional(v.boolean()),
});

export const numberedCommandSchema: v.GenericSchema<unknown, NumberedCommand> = v.object({
  stream: idSchema,
  number: wholeNumber(1),
  command: v.optional(v.unknown(), null),
});

export const presenceSchema: v.GenericSchema<unknown, Presence> = v.object({
  round: wholeNumber(1),
  value: v.unknown(),
});

/** The body of `POST /api/rooms`. */
export const newRoomSchema = v.object({
  seat: seatSchema,
  password: passwordSchema,
  activity: v.picklist(ACTIVITY_NAMES),
  setup: v.optional(v.unknown(), {}),
});

/** The body of `POST /api/pdf` and `POST /api/copies`. */
export const printRequestSchema = v.object({
  draft: draftSchema,
  options: v.optional(sheetOptionsSchema, {}),
  copies: v.optional(wholeNumber(1, MAX_COPIES), 1),
});

export type PrintRequest = v.InferOutput<typeof printRequestSchema>;

/** The body of `POST /api/puzzles/list` and `POST /api/puzzles/:id/withdraw`. */
export const seatInRoomSchema = v.object({ code: v.pipe(v.string(), v.maxLength(20)), seat: seatSchema });

/** The body of `POST /api/puzzles`. */
export const newPuzzleSchema = v.object({
  draft: draftSchema,
  password: passwordSchema,
  room: v.optional(seatInRoomSchema),
  cluesOnly: v.optional(v.boolean()),
});

/** The body of `POST /api/puzzles/:id/rooms`. */
export const puzzleVisitSchema = v.object({ seat: seatSchema });

/** The body of `POST /api/live/texts` and `POST /api/live/link`. Only a host may name another member. */
export const liveRequestSchema = v.object({
  seat: seatSchema,
  member: v.optional(wholeNumber(0)),
  isNew: v.optional(v.boolean()),
});

/** The body of `POST /api/live/program`. With neither a command nor a text, it only looks. */
export const programRequestSchema = v.object({
  token: seatSchema,
  command: v.optional(v.unknown()),
  text: v.optional(v.strictObject({ name: v.string(), text: v.string() })),
});

/** The body of `POST /api/rooms/CODE/report`. */
export const reportRequestSchema = v.object({
  seat: seatSchema,
  format: v.optional(v.picklist(['json', 'csv', 'xlsx']), 'json'),
  language: v.optional(v.picklist(INTERFACE_LANGUAGES), 'en'),
  /** For a CSV. Spreadsheets expect a semicolon wherever decimals are written with a comma. */
  separator: v.optional(v.picklist([',', ';'])),
});
