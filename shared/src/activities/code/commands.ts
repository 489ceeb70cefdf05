import * as v from 'valibot';
import { wholeNumber } from '../../core/schema';
import { MAX_OUTPUT } from '../../tasks/judge';
import { TASK_IDS } from '../../tasks/tracks';

const task = v.picklist(TASK_IDS);

export const tasksSchema = v.pipe(
  v.array(task),
  v.minLength(1),
  v.check((tasks) => new Set(tasks).size === tasks.length),
  v.readonly(),
);

export const codeSetupSchema = v.strictObject({
  /** All of them, if it is left out. */
  tasks: v.exactOptional(tasksSchema),
  /** Makes it a contest at `route`, on the boards that this gives. */
  contestSeed: v.exactOptional(v.pipe(v.string(), v.maxLength(100))),
  seconds: v.exactOptional(v.nullable(wholeNumber(1, 86_400))),
  /** Otherwise it stays open for more tries until it is stopped. */
  endsWhenDone: v.exactOptional(v.boolean()),
});

const ATTEMPT_SCHEMAS = [
  v.strictObject({ type: v.literal('deal'), task, isEntry: v.exactOptional(v.boolean()) }),
  v.strictObject({
    type: v.literal('hand-in'),
    attempt: wholeNumber(1),
    output: v.pipe(v.string(), v.maxLength(MAX_OUTPUT)),
  }),
] as const;

export const programCommandSchema = v.variant('type', ATTEMPT_SCHEMAS);

export const codeCommandSchema = v.variant('type', [
  ...ATTEMPT_SCHEMAS,
  v.strictObject({ type: v.literal('turn-to'), task }),
  v.strictObject({ type: v.literal('finish') }),
]);

export type CodeSetup = v.InferOutput<typeof codeSetupSchema>;
export type CodeCommand = v.InferOutput<typeof codeCommandSchema>;
