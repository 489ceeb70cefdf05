import type { ObjectEntries } from 'valibot';
import type { InterfaceLanguage } from '../core/languages';
import type { Language } from '../letters/language';
import type { Entry } from '../wordsearch/word';
import type { ActivityTypes, MemberId, Product } from './activity';

// All that a lesson knows of an activity.

/** An activity's settings in a lesson. */
export interface PlannedRound {
  readonly activity: string;
}

export interface GameRound extends PlannedRound {
  /** Null for an untimed round. */
  readonly minutes: number | null;
  /** It counts towards no mark or total. */
  readonly isForFun?: boolean;
  /** What it is played with, in place of the lesson's words or a new board. It holds the answers. */
  readonly material?: Material;
}

/** A copy of something from a teacher's library. */
export type Material = { readonly title: string } & (
  Product | { readonly kind: 'list'; readonly language: Language; readonly words: readonly Entry[] }
);

/** The part that the lesson editor needs too. It is kept in a file of its own, so that a browser loads no rules. */
export interface RoundKind<Round extends PlannedRound = PlannedRound> {
  /** What a round that is added to a lesson starts as. */
  readonly fresh: Round;
  /** For an activity in which pupils make something. */
  readonly makes?: Product['kind'];
  /** For a game: the kinds of material that it can be played with. */
  readonly takes?: readonly Material['kind'][];
  /** For a game: the kind of thing, made by another group, that this round plays; or null. */
  swaps?(round: Round): Product['kind'] | null;
}

/** A word away from its list. */
export interface ListedWord {
  readonly entry: Entry;
  readonly language: Language;
}

/** How many of a pupil's earlier words one round may bring back. */
export const MAX_REVIEW_WORDS = 5;

/** A word that a pupil was asked for, and whether they typed it unaided at first asking. */
export interface Asking extends ListedWord {
  readonly isRecalled: boolean;
}

/** What a lesson gives a table to start with. */
export interface Given {
  readonly lesson: { readonly title: string; readonly language: Language; readonly words: readonly Entry[] };
  /** The same for every table of a round in class, and each pupil's own at home. */
  readonly seed: string;
  readonly seconds: number | null;
  /** The round's material, or in a swap another group's work; null if there is none. */
  readonly product: Product | null;
  readonly isHomework: boolean;
  /** Whether pupils work with no group. */
  readonly isAlone: boolean;
  /** For a pupil who is to have an easier grid. */
  readonly isEasier?: boolean;
  /** A pupil's missed and due words from earlier lists. */
  readonly review?: readonly ListedWord[];
}

/** One table for the class, where each has a copy; one for each group; or heats of at most so many. */
export type Seating = 'own-copy' | 'group' | { readonly heatsOf: number };

/** What a score is a share of: the words, an even share of a group's words, par, the heat's best, or all the points. */
export type Measure = 'words' | 'share' | 'par' | 'best' | 'points';

/** What one player made of a round. */
export interface Outcome {
  readonly member: MemberId;
  readonly score: number;
  readonly outOf: number;
  /** From 0 to 1. */
  readonly share: number;
  /** At their table, from 1. */
  readonly place: number;
  /** False for someone who only sat there. */
  readonly hasActed: boolean;
  /** In a game that has them. */
  readonly hints?: number;
  /** In a game of words: those that were this player's to find, and the indexes of the ones found. */
  readonly words?: { readonly labels: readonly string[]; readonly found: readonly number[] };
  /** In a game of recall, for the pupil's history. */
  readonly askings?: readonly Asking[];
  /** For the game's own overview. */
  readonly detail?: unknown;
}

export interface SceneTable<State> {
  readonly state: State;
  /** Null unless the table is one group's. */
  readonly group: number | null;
  readonly members: readonly MemberId[];
}

type RoundOf<T extends ActivityTypes> = T extends { readonly round: infer Round extends PlannedRound }
  ? Round
  : PlannedRound;

interface LessonRules<T extends ActivityTypes> extends RoundKind<RoundOf<T>> {
  /** The schemas of a round's own settings, without `activity` and `minutes`. */
  readonly fields: ObjectEntries;
  setup(round: RoundOf<T>, given: Given): T['setup'];
}

/** For an activity that is scored. */
export interface GameRules<T extends ActivityTypes = ActivityTypes> extends LessonRules<T> {
  /** Its name in a report's files. */
  nameIn(language: InterfaceLanguage): string;
  seating(round: RoundOf<T>, given: Pick<Given, 'isAlone'>): Seating;
  /** Whether it mixes in `review`, for which a pupil needs a table of their own. */
  readonly takesReview?: true;
  /** Whether it can be played alone. */
  suitsHomework(round: RoundOf<T>): boolean;
  measure(round: RoundOf<T>): Measure;
  /** The summary's `isOver`. It is asked after every move, so this spares making a whole summary. */
  isOver?(state: T['state']): boolean;
  /** As things stand. They are recorded when the round ends. */
  outcomes(state: T['state']): Outcome[];
  /** Whether the dashboard is sent each outcome's `detail`, in a lesson and in homework. */
  readonly hasOverview?: true;
  /** Fields to add to the projector's view, if it has something to show once every table has finished. */
  scene?(tables: readonly SceneTable<T['state']>[]): object | null;
  /** What the projector shows of all the tables while they play. */
  liveScene?(states: readonly T['state'][]): object;
}

/** For an activity in which pupils make something, which another group may then play. */
export interface WorkshopRules<T extends ActivityTypes = ActivityTypes> extends LessonRules<T> {
  /** Why what has been made can't be played, if it can't. */
  snag(state: T['state']): 'nothing-to-play' | 'rude' | null;
}

export function shareOf(score: number, outOf: number): number {
  return outOf > 0 ? Math.min(1, Math.max(0, score / outOf)) : 0;
}
