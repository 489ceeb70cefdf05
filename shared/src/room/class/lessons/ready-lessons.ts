import { crosswordRoundKind } from '../../../activities/crossword/round-kind';
import type { HuntRound } from '../../../activities/hunt/round-kind';
import type { RaceRound } from '../../../activities/race/round-kind';
import { wordRunRoundKind } from '../../../activities/wordrun/round-kind';
import type { Lesson } from './lesson';

export const READY_HUNT: HuntRound = {
  activity: 'hunt',
  source: 'words',
  mode: 'own',
  list: 'words',
  difficulty: 'medium',
  minutes: 5,
};
export const READY_RACE: RaceRound = {
  activity: 'race',
  source: 'generated',
  mode: 'classic',
  difficulty: 'medium',
  minutes: 3,
};

const READY_TASKS = { activity: 'code', isContest: false, minutes: null } as const;

/** Each takes the teacher's own words, and a title in their language. */
export const READY_LESSONS = {
  vocabulary: {
    groupSize: 1,
    rounds: [
      { ...READY_HUNT, list: 'matched', difficulty: 'easy', minutes: 8 },
      wordRunRoundKind.fresh,
      crosswordRoundKind.fresh,
    ],
  },
  swap: {
    groupSize: 4,
    rounds: [
      { ...READY_HUNT, mode: 'together', minutes: 4 },
      { activity: 'build' },
      { ...READY_HUNT, source: 'swap', mode: 'together' },
    ],
  },
  arrays: {
    groupSize: 1,
    rounds: [
      { ...READY_RACE, source: 'starter', isForFun: true },
      { ...READY_TASKS, tasks: ['cell', 'gems', 'move', 'update', 'score'] },
      { ...READY_TASKS, tasks: ['nearest', 'route'] },
      { ...READY_TASKS, tasks: ['route'], isContest: true, minutes: 15, isForFun: true },
    ],
  },
} as const satisfies Record<string, Pick<Lesson, 'groupSize' | 'rounds'>>;

/** What a pupil practises their own words with. */
export const PRACTICE: Pick<Lesson, 'groupSize' | 'rounds'> = {
  groupSize: 1,
  rounds: [wordRunRoundKind.fresh],
};

export type ReadyLesson = keyof typeof READY_LESSONS;
