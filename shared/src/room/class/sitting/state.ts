import type { ListedWord } from '../../../activities/lesson-rules';

// A sitting is one lesson or homework of a class that lasts. Its log knows a pupil only by id.

export type PupilId = string;
/** Practice is homework that one pupil has set themselves. It is in no gradebook. */
export type SittingKind = 'lesson' | 'homework' | 'practice';
export type Review = Readonly<Record<PupilId, readonly ListedWord[]>>;

export const SUPPORTS = ['shorterList', 'easierGrid', 'moreTime'] as const;
export type Support = (typeof SUPPORTS)[number];

/** What a sitting is told of its class, apart from names. */
export interface Terms {
  /** Goes up with each change to the class. */
  readonly revision: number;
  readonly support: Readonly<Record<PupilId, readonly Support[]>>;
  /** Later closing times for homework. */
  readonly extensions: Readonly<Record<PupilId, number>>;
  /** When a lesson is over for good, finished or not. Null for homework. */
  readonly endsAt: number | null;
}

export interface Sitting extends Terms {
  readonly classId: string;
  readonly classCode: string;
  readonly kind: SittingKind;
  /** When the roll was last taken. */
  readonly checkedAt: number;
}

/** The class as it is now. */
export interface Roll extends Terms {
  readonly names: Readonly<Record<PupilId, string>>;
  readonly dueAt: number | null;
  readonly showsPlaces: boolean;
}

export type Holder = 'pupil' | 'teacher' | 'projector';

/** Stands for a seat's hash in a sitting. No secret's hash has a colon, so only a pass can prove one. */
export function seatHashOf(holder: Holder, id: string): string {
  return `${holder}:${id}`;
}

export function idInSeat(holder: Holder, seatHash: string): string | null {
  const prefix = seatHashOf(holder, '');
  return seatHash.startsWith(prefix) ? seatHash.slice(prefix.length) : null;
}
