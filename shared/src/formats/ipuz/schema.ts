import * as v from 'valibot';
import { wholeNumber } from '../../core/schema';

export const WORD_SEARCH_KIND = 'http://ipuz.org/wordsearch';
export const CROSSWORD_KIND = 'http://ipuz.org/crossword';

/** The extension field that holds a whole draft, and the version of what is in it. */
export const OWN_FIELD = 'org.gridhall:draft';
export const OWN_FORMAT = 1;

// In ipuz a number may be written as a string, and a digit as a number.
const sideSchema = v.union([wholeNumber(1), v.pipe(v.string(), v.digits(), v.transform(Number))]);
const plainValueSchema = v.union([v.string(), v.pipe(v.number(), v.transform(String))]);

/** A letter, a block, the mark of an empty cell, or null outside the shape. It may come in a list or a dictionary. */
const bareCellSchema = v.nullable(plainValueSchema);
const cellSchema = v.union([
  bareCellSchema,
  v.pipe(
    v.array(bareCellSchema),
    v.transform(([value]) => value ?? ''),
  ),
  v.pipe(
    v.object({ value: v.optional(bareCellSchema), cell: v.optional(bareCellSchema) }),
    v.transform(({ value, cell }) => (value === undefined ? (cell === undefined ? '' : cell) : value)),
  ),
]);

/** One word, a list of them, or a dictionary from each to its cells. Those are found again from the grid. */
const solutionSchema = v.union([
  v.pipe(
    v.string(),
    v.transform((word) => [word]),
  ),
  v.array(v.string()),
  v.pipe(
    // Not `v.record`, which skips keys such as "constructor".
    v.custom<object>((input) => typeof input === 'object' && input !== null && !Array.isArray(input)),
    v.transform((dictionary) => Object.keys(dictionary)),
  ),
]);

export const kindSchema = v.object({ kind: v.array(v.string()) });

/** The standard fields that a draft has a use for. Others are ignored. */
export const wordSearchSchema = v.object({
  title: v.nullish(v.string(), ''),
  block: v.nullish(plainValueSchema, '#'),
  empty: v.nullish(plainValueSchema, '0'),
  dimensions: v.object({ width: sideSchema, height: sideSchema }),
  puzzle: v.array(v.array(cellSchema)),
  solution: v.nullish(solutionSchema, []),
  [OWN_FIELD]: v.optional(v.object({ format: wholeNumber(1), draft: v.optional(v.unknown()) })),
});

/** `[number, text]`, or a dictionary. A bare text is a note, and belongs to no word. */
const clueSchema = v.union([
  v.pipe(
    v.string(),
    v.transform(() => null),
  ),
  v.pipe(
    v.tuple([plainValueSchema, v.string()]),
    v.transform(([number, clue]) => ({ number, clue, enumeration: '' })),
  ),
  v.object({
    number: v.nullish(plainValueSchema, ''),
    clue: v.nullish(v.string(), ''),
    enumeration: v.nullish(plainValueSchema, ''),
  }),
]);

/** Here `puzzle` holds the numbers, and `solution` the letters. */
export const crosswordSchema = v.object({
  ...wordSearchSchema.entries,
  solution: v.nullish(v.array(v.array(cellSchema)), []),
  clues: v.nullish(v.record(v.string(), v.array(clueSchema)), {}),
});

export type CrosswordFile = v.InferOutput<typeof crosswordSchema>;
export type WordSearchFile = v.InferOutput<typeof wordSearchSchema>;
