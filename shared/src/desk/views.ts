import type { ActivityName } from '../activities/catalog';
import type { Material } from '../activities/lesson-rules';
import type { Language } from '../letters/language';
import type { Lesson } from '../room/class/lessons/lesson';
import type { PupilId, SittingKind, Support } from '../room/class/sitting/state';
import type { Entry } from '../wordsearch/word';

// What the desk's routes answer.

export type Item = Material | { readonly kind: 'lesson'; readonly title: string; readonly lesson: Lesson };
export const ITEM_KINDS = ['list', 'lesson', 'draft', 'board'] as const satisfies readonly Item['kind'][];

export interface ListedItem extends Pick<Item, 'kind' | 'title'> {
  readonly id: string;
  readonly savedAt: number;
}

export interface DeskView {
  readonly isKeySaved: boolean;
  readonly classes: readonly { readonly id: string; readonly name: string }[];
  /** The latest first. */
  readonly library: readonly ListedItem[];
  readonly rooms: readonly {
    readonly code: string;
    readonly title: string;
    readonly activity: ActivityName;
  }[];
}

/** How the school knows a pupil. Each is empty unless the teacher chose to keep it. */
export interface SchoolIds {
  readonly schoolId: string;
  readonly username: string;
  readonly email: string;
}

export interface Pupil extends SchoolIds {
  readonly id: PupilId;
  readonly name: string;
  readonly card: string;
  readonly support: readonly Support[];
}

export interface ListedSitting {
  readonly id: string;
  /** Null once its room has gone. Its marks stay. */
  readonly code: string | null;
  readonly kind: Exclude<SittingKind, 'practice'>;
  readonly title: string;
  readonly setAt: number;
  readonly dueAt: number | null;
  /** Whether pupils can still play it. */
  readonly isOpen: boolean;
}

/** One pupil in one sitting. With no `percent`, they were absent or have yet to begin. */
export interface Grade {
  readonly percent: number | null;
  /** What was played for, where the teacher has given another mark. */
  readonly played?: number | null;
  readonly isFinished: boolean;
  readonly hasBegun: boolean;
  /** They can still add to it, so it is in no mean yet. */
  readonly isUnderWay?: true;
  readonly until?: number;
}

export interface WordProgress {
  /** In any game. */
  readonly wordsMet: number;
  /** How many of those they have been asked to recall, and so can practise. */
  readonly wordsAsked: number;
  /** Typed unaided at first asking on two different days. */
  readonly wordsKnown: number;
  /** Those that went wrong the last time. */
  readonly wordsMissed: readonly string[];
}

export interface PupilRecord extends Pupil, WordProgress {
  /** The name, with what tells them from a namesake. */
  readonly label: string;
  /** By the class's sittings. */
  readonly grades: readonly Grade[];
}

export interface WordRecord {
  readonly entry: Entry;
  readonly language: Language;
  /** How many pupils have met it, how many had it right the last time, and how many know it. */
  readonly met: number;
  readonly right: number;
  readonly known: number;
}

export interface Gradebook {
  /** The earliest first. */
  readonly sittings: readonly ListedSitting[];
  readonly pupils: readonly PupilRecord[];
  /** The least known first. */
  readonly words: readonly WordRecord[];
}

export interface ClassRecord extends Gradebook {
  readonly id: string;
  readonly name: string;
  readonly code: string;
  readonly showsPlaces: boolean;
  readonly isOwner: boolean;
  readonly coTeachers: readonly { readonly id: string; readonly name: string; readonly isMe: boolean }[];
}

/** Someone with no card who waits to be let in. Their screen shows the same number. */
export interface Applicant {
  readonly id: string;
  readonly name: string;
  readonly number: number;
}

export interface Waiting {
  readonly applicants: readonly Applicant[];
  /** Empty while nobody waits. */
  readonly pupils: readonly Pick<PupilRecord, 'id' | 'name' | 'label'>[];
}

export interface OwnProgress extends WordProgress {
  readonly state: 'pupil';
  readonly className: string;
  readonly name: string;
  readonly sittings: readonly (ListedSitting & { readonly grade: Omit<Grade, 'played'> })[];
}

export type PupilPage =
  OwnProgress | { readonly state: 'stranger' } | { readonly state: 'waiting'; readonly number: number };

export type DeskRefusal =
  | {
      readonly code:
        | 'no-desk'
        | 'unknown-key'
        | 'unknown-link'
        | 'unknown-card'
        | 'not-on-desk'
        | 'owner-only'
        | 'unplayable-material'
        | 'no-homework-rounds'
        | 'date-has-passed'
        | 'nothing-to-practise'
        | 'host-only'
        | 'room-not-found';
    }
  | { readonly code: 'desk-limit'; readonly limit: DeskLimit; readonly max: number }
  | { readonly code: 'library-full'; readonly max: number };

export type DeskLimit =
  'desks' | 'classes' | 'pupils' | 'teachers' | 'sittings' | 'applicants' | 'library-items';
