import type { Lesson } from '@gridhall/shared/room/class/lessons/lesson';
import { READY_LESSONS, type ReadyLesson } from '@gridhall/shared/room/class/lessons/ready-lessons';
import type { Entry } from '@gridhall/shared/wordsearch/word';

export const READY_NAMES = Object.keys(READY_LESSONS) as ReadyLesson[];

/** A ready lesson fitted to some words: with no clues to hunt by, that hunt is a harder one. */
export function readyFor(name: ReadyLesson, words: readonly Entry[]): Pick<Lesson, 'groupSize' | 'rounds'> {
  const { groupSize, rounds }: Pick<Lesson, 'groupSize' | 'rounds'> = READY_LESSONS[name];
  const hasClues = words.some(({ clue }) => clue);
  return {
    groupSize,
    rounds: rounds.map((round) =>
      round.activity === 'hunt' && round.list === 'clues' && !hasClues
        ? { ...round, list: 'words', difficulty: 'hard' }
        : round,
    ),
  };
}
