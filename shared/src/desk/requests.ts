import * as v from 'valibot';
import { INTERFACE_LANGUAGES } from '../core/languages';
import { idSchema, wholeNumber } from '../core/schema';
import { tidyText } from '../letters/text';
import { seatInRoomSchema } from '../protocol/schemas';
import { lessonSchema } from '../room/class/lessons/lesson-schema';
import { materialSchema, titleSchema } from '../room/class/lessons/material';
import { SUPPORTS } from '../room/class/sitting/state';
import type { Progress } from '../solo/progress';
import { progressSchema } from '../solo/requests';
import { MAX_CLASS_NAME_LENGTH, MAX_PUPIL_NAME_LENGTH, MAX_PUPILS, MAX_SCHOOL_ID_LENGTH } from './limits';
import type { ClassRecord, DeskView, Item, PupilPage, Waiting } from './views';

// Each request is posted as JSON to `api/desk/NAME` or `api/pupil/NAME`.

const text = (most: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(most), v.transform(tidyText));
const name = (most: number): v.GenericSchema<string> => v.pipe(text(most), v.nonEmpty());
const secret = text(100);
const code = text(20);
const time = wholeNumber(0, 8.64e15);
const schoolId = v.optional(text(MAX_SCHOOL_ID_LENGTH), '');
/** How far the teacher's clock is behind UTC, in minutes, for the dates. */
const timeOffset = wholeNumber(-1440, 1440);
const nothing = v.strictObject({});

const itemSchema = v.variant('kind', [
  ...materialSchema.options,
  v.strictObject({ kind: v.literal('lesson'), title: titleSchema, lesson: lessonSchema }),
]);

/** These need no desk. */
export const ENTRY_REQUESTS = {
  /** Answers with null if the device has none, which is how everyone begins. */
  open: nothing,
  create: v.strictObject({ password: v.exactOptional(v.pipe(v.string(), v.maxLength(1000))) }),
  enter: v.strictObject({ key: secret }),
};

export const DESK_REQUESTS = {
  leave: nothing,
  'show-key': nothing,
  'note-key-saved': nothing,
  'replace-key': nothing,
  'download-desk': nothing,
  'delete-desk': nothing,
  'keep-room': v.strictObject({ ...seatInRoomSchema.entries, title: titleSchema }),
  'drop-room': v.strictObject({ code }),
  seat: v.strictObject({ code }),
  /** The client makes up the id, so that saving again replaces the item. */
  'save-item': v.strictObject({ id: idSchema, item: itemSchema }),
  'read-item': v.strictObject({ id: idSchema }),
  'rename-item': v.strictObject({ id: idSchema, title: titleSchema }),
  'delete-item': v.strictObject({ id: idSchema, isDeleted: v.boolean() }),
  'share-item': v.strictObject({ id: idSchema }),
  'take-item': v.strictObject({ secret }),
  /** Answers with all that the desk has, this included. */
  'sync-progress': v.strictObject({ progress: progressSchema }),
  'make-class': v.strictObject({ name: name(MAX_CLASS_NAME_LENGTH) }),
  'join-class': v.strictObject({ secret, name: name(MAX_PUPIL_NAME_LENGTH) }),
};

const classId = idSchema;
const [pupil, sitting] = [idSchema, idSchema];

/** For a teacher of the class that each names. */
export const CLASS_REQUESTS = {
  'open-class': v.strictObject({ classId }),
  'change-class': v.strictObject({
    classId,
    name: v.exactOptional(name(MAX_CLASS_NAME_LENGTH)),
    showsPlaces: v.exactOptional(v.boolean()),
  }),
  'delete-class': v.strictObject({ classId }),
  'invite-teacher': v.strictObject({ classId }),
  'remove-teacher': v.strictObject({ classId, teacher: idSchema }),
  'add-pupils': v.strictObject({
    classId,
    pupils: v.pipe(
      v.array(
        v.strictObject({ name: name(MAX_PUPIL_NAME_LENGTH), schoolId, username: schoolId, email: schoolId }),
      ),
      v.maxLength(MAX_PUPILS),
    ),
  }),
  'change-pupil': v.strictObject({
    classId,
    pupil,
    name: v.exactOptional(name(MAX_PUPIL_NAME_LENGTH)),
    support: v.exactOptional(v.pipe(v.array(v.picklist(SUPPORTS)), v.maxLength(SUPPORTS.length))),
  }),
  /** With a null pupil, everyone's. */
  'replace-card': v.strictObject({ classId, pupil: v.nullable(pupil) }),
  'merge-pupils': v.strictObject({ classId, pupil, into: pupil }),
  'delete-pupil': v.strictObject({ classId, pupil }),
  waiting: v.strictObject({ classId }),
  /** With a null pupil, as a new one. */
  admit: v.strictObject({ classId, applicant: idSchema, pupil: v.nullable(pupil) }),
  /** With a null applicant, all of them. */
  'turn-away': v.strictObject({ classId, applicant: v.nullable(idSchema) }),
  /** With a `dueAt`, as homework. */
  'set-lesson': v.strictObject({
    classId,
    lesson: lessonSchema,
    dueAt: v.nullable(time),
    timeOffset: v.exactOptional(timeOffset),
  }),
  /** With a null pupil, for the whole class. */
  'set-due': v.strictObject({ classId, sitting, pupil: v.nullable(pupil), dueAt: time }),
  /** A null percent brings back the mark that was played for. */
  override: v.strictObject({ classId, sitting, pupil, percent: v.nullable(wholeNumber(0, 100)) }),
  'delete-sitting': v.strictObject({ classId, sitting }),
  'export-term': v.strictObject({
    classId,
    format: v.picklist(['csv', 'xlsx']),
    language: v.picklist(INTERFACE_LANGUAGES),
    separator: v.picklist([',', ';']),
    timeOffset,
  }),
};

export const PUPIL_REQUESTS = {
  'use-card': v.strictObject({ card: secret }),
  open: v.strictObject({ classCode: code }),
  apply: v.strictObject({ classCode: code, name: name(MAX_PUPIL_NAME_LENGTH) }),
  leave: v.strictObject({ classCode: code }),
  practise: v.strictObject({ classCode: code }),
  seat: v.strictObject({ classCode: code, code }),
};

export type TeacherRequests = typeof ENTRY_REQUESTS & typeof DESK_REQUESTS & typeof CLASS_REQUESTS;
export type PupilRequests = typeof PUPIL_REQUESTS;

interface TeacherValues {
  open: DeskView | null;
  'show-key': { key: string };
  'replace-key': { key: string };
  'download-desk': object;
  seat: { seat: string };
  'read-item': Item;
  'share-item': { secret: string };
  'take-item': Pick<Item, 'kind' | 'title'>;
  'sync-progress': Progress;
  'make-class': { classId: string };
  'join-class': { classId: string };
  'open-class': ClassRecord;
  'invite-teacher': { secret: string };
  'add-pupils': { added: number };
  waiting: Waiting;
  'set-lesson': { code: string };
  'export-term': Uint8Array;
}

interface PupilValues {
  'use-card': { classCode: string };
  open: PupilPage;
  practise: { code: string };
  seat: { seat: string };
}

/** Any other request answers null. */
export type TeacherAnswer<Name> = Name extends keyof TeacherValues ? TeacherValues[Name] : null;
export type PupilAnswer<Name> = Name extends keyof PupilValues ? PupilValues[Name] : null;
