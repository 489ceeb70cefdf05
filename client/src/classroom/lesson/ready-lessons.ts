import { crosswordRoundKind } from '@gridhall/shared/activities/crossword/round-kind';
import { huntRoundKind } from '@gridhall/shared/activities/hunt/round-kind';
import type { Lesson, LessonRound } from '@gridhall/shared/room/class/lessons/lesson';
import { READY_LESSONS, type ReadyLesson } from '@gridhall/shared/room/class/lessons/ready-lessons';
import type { Entry } from '@gridhall/shared/wordsearch/word';

export const READY_NAMES = Object.keys(READY_LESSONS) as ReadyLesson[];

/** A ready lesson fitted to some words: a list with no clues is hunted by its words. */
export function readyFor(name: ReadyLesson, words: readonly Entry[]): Pick<Lesson, 'groupSize' | 'rounds'> {
  const { groupSize, rounds }: Pick<Lesson, 'groupSize' | 'rounds'> = READY_LESSONS[name];
  const lacksClues = words.length > 0 && !words.some(({ clue }) => clue);
  return {
    groupSize,
    rounds: rounds.map((round) =>
      round.activity === 'hunt' && lacksClues ? { ...round, list: 'words' } : round,
    ),
  };
}

/** With one round changed. If it is a builder, the swap that follows it plays that kind of puzzle. */
export function withBuilding(
  rounds: Lesson['rounds'],
  position: number,
  building: LessonRound,
): Lesson['rounds'] {
  const changed = rounds.with(position, building);
  const next = changed.findIndex(
    (round, index) =>
      index > position && (round.activity === 'build' || ('source' in round && round.source === 'swap')),
  );
  const swap = changed[next];
  if (building.activity !== 'build' || (swap?.activity !== 'hunt' && swap?.activity !== 'crossword'))
    return changed;
  const { fresh } = building.isCrossword ? crosswordRoundKind : huntRoundKind;
  const { source, mode, isForFun = false } = swap;
  return swap.activity === fresh.activity
    ? changed
    : changed.with(next, { ...fresh, source, mode, isForFun });
}
