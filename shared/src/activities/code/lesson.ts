import * as v from 'valibot';
import { CATALOGUES } from '../../generated/reportFiles';
import { shareOf, type GameRules } from '../lesson-rules';
import { ranked } from '../standings';
import { tasksSchema } from './commands';
import { byMerit, contestScene } from './contest';
import { codeRoundKind } from './round-kind';
import { markedStudents } from './students';
import type { CodeTypes } from './types';
import { outOf, progressOf, scoreOf } from './views';

export const codeInLesson: GameRules<CodeTypes> = {
  ...codeRoundKind,
  nameIn: (language) => CATALOGUES[language].games.code,
  fields: { tasks: tasksSchema, isContest: v.boolean() },
  seating: () => 'own-copy',
  setup: ({ tasks, isContest }, { seed, seconds, isHomework }) => ({
    ...(isContest ? { contestSeed: seed } : { tasks }),
    seconds,
    endsWhenDone: isHomework,
  }),
  suitsHomework: ({ isContest }) => !isContest,
  measure: ({ isContest }) => (isContest ? 'par' : 'points'),
  hasOverview: true,

  isOver: ({ isOver }) => isOver,
  outcomes(state) {
    const standings = markedStudents(state).map((student) => ({
      student,
      score: scoreOf(state, student),
      moves: student.entry?.moves ?? 0,
    }));
    return ranked(standings, byMerit).map(({ student, score, place }) => ({
      member: student.member,
      score,
      outOf: outOf(state),
      share: shareOf(score, outOf(state)),
      place,
      hasActed: student.last !== null,
      detail: progressOf(student),
    }));
  },

  scene(tables) {
    const contest = contestScene(tables.map(({ state }) => state));
    return contest && { contest };
  },
};
