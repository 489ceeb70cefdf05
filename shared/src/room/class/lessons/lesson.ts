import type { LessonRound } from '../../../activities/catalog';
import type { GameRound } from '../../../activities/lesson-rules';
import type { Language } from '../../../letters/language';
import { entryOf, type Entry } from '../../../wordsearch/word';

export type { LessonRound };

export const MAX_LESSON_ROUNDS = 20;
export const MAX_MINUTES = 60;
export const MAX_GROUP_SIZE = 12;
/** The most that a round is worth, so that each weighs the same in a total. */
export const ROUND_POINTS = 100;

/** 1 is everyone alone. */
export type GroupSize = number | 'all';

export interface Lesson {
  readonly title: string;
  readonly language: Language;
  readonly words: readonly Entry[];
  readonly groupSize: GroupSize;
  readonly rounds: readonly LessonRound[];
}

export function hasGroups({ groupSize }: Pick<Lesson, 'groupSize'>): boolean {
  return groupSize !== 1 && groupSize !== 'all';
}

/** Any other round is for making things, and lasts until the teacher moves on. */
export function isGame(round: LessonRound): round is LessonRound & GameRound {
  return 'minutes' in round;
}

export function isMarked(round: LessonRound): boolean {
  return isGame(round) && !round.isForFun;
}

/** A round as pupils and the projector may see it. */
export function withoutMaterial(round: LessonRound): LessonRound {
  if (!isGame(round) || !round.material) return round;
  const { material: _answers, ...rest } = round;
  return rest as LessonRound;
}

/** Its own words, and those of its rounds' material. */
export function wordsOfLesson({ words, rounds }: Lesson): Entry[] {
  const others = rounds.flatMap((round) => {
    const material = isGame(round) ? round.material : undefined;
    return material?.kind === 'list'
      ? material.words
      : material?.kind === 'draft'
        ? material.draft.words
        : [];
  });
  return [...words, ...others].map(entryOf);
}
