import * as v from 'valibot';
import { wholeNumber } from '../../core/schema';
import { tidyText } from '../../letters/text';
import { MAX_NAME_LENGTH } from '../profile';
import { MAX_MINUTES } from './lessons/lesson';
import { groupSizeSchema, lessonSchema } from './lessons/lesson-schema';

const id = wholeNumber(0);
const flag = v.exactOptional(v.boolean());

export const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH), v.transform(tidyText));

/** Only a host may give these. */
export const classCommandSchema = v.variant('type', [
  v.strictObject({ type: v.literal('set-lesson'), lesson: v.partial(v.omit(lessonSchema, ['groupSize'])) }),
  v.strictObject({
    type: v.literal('configure'),
    settings: v.strictObject({
      typedNames: flag,
      sharedDevices: flag,
      showsTopThree: flag,
      showsPlaces: flag,
    }),
  }),
  // It names how many rounds have been run, so that a double press doesn't skip one.
  v.strictObject({ type: v.literal('next'), runs: id, position: v.exactOptional(id) }),
  v.strictObject({ type: v.literal('pause'), paused: v.boolean() }),
  v.strictObject({
    type: v.literal('add-time'),
    seconds: wholeNumber(1, MAX_MINUTES * 60),
    member: v.nullable(id),
  }),
  v.strictObject({ type: v.literal('end') }),
  /** For a round that has been run, such as one that the bell cut short. */
  v.strictObject({ type: v.literal('count-run'), run: id, counts: v.boolean() }),
  v.strictObject({
    type: v.literal('set-homework'),
    until: v.nullable(wholeNumber(0, 8.64e15)),
    /** Starts everyone again, with the lesson as it is now. Otherwise earlier homework carries on. */
    afresh: flag,
  }),
  v.strictObject({ type: v.literal('shuffle'), groupSize: groupSizeSchema }),
  v.strictObject({ type: v.literal('set-group'), member: id, group: id }),
  v.strictObject({ type: v.literal('visit'), table: id }),
  v.strictObject({ type: v.literal('hold-back'), table: id, heldBack: v.boolean() }),
  v.strictObject({ type: v.literal('judge-edit'), id, allowed: v.boolean() }),
  // Approving a typed name is renaming to it, so that the teacher approves exactly the text that they saw.
  // Refusing one is renaming to the name that the pupil has.
  v.strictObject({ type: v.literal('rename'), member: id, name: nameSchema }),
  v.strictObject({ type: v.literal('move-seat'), member: id, newcomer: id }),
  v.strictObject({ type: v.literal('clear-seats') }),
  v.strictObject({ type: v.literal('new-code') }),
]);

export type ClassCommand = v.InferOutput<typeof classCommandSchema>;
export type ClassCommandOf<Type extends ClassCommand['type']> = Extract<ClassCommand, { type: Type }>;

export type ClassRefusal =
  | { readonly code: 'not-a-class' }
  | { readonly code: 'not-in-a-class' }
  /** A sitting leaves that to its teacher's desk. */
  | { readonly code: 'desk-decides' }
  | { readonly code: 'lesson-closed' }
  | { readonly code: 'no-round-running' }
  | { readonly code: 'no-such-table' }
  | { readonly code: 'no-such-group' }
  | { readonly code: 'untimed-round' }
  | { readonly code: 'paused' }
  | { readonly code: 'names-are-given' }
  | { readonly code: 'name-too-short'; readonly min: number }
  | { readonly code: 'name-not-allowed' }
  | { readonly code: 'too-many-held' }
  | { readonly code: 'no-homework-rounds' }
  | { readonly code: 'date-has-passed' }
  | { readonly code: 'homework-closed' };
