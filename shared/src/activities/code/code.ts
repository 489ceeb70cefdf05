import { accept } from '../../core/result';
import { writeCases } from '../../tasks/cases';
import { dealCases } from '../../tasks/deal';
import { TASKS } from '../../tasks/tasks';
import { TASK_IDS } from '../../tasks/tracks';
import type { Activity } from '../activity';
import { codeCommandSchema, codeSetupSchema, programCommandSchema } from './commands';
import { decideCode } from './decide';
import { evolveCode } from './evolve';
import { codeInLesson } from './lesson';
import { jobsOf, lastDeadline, reactCode } from './react';
import { newStudent } from './students';
import { fileTextName } from './texts';
import type { CodeTypes } from './types';
import { programView, seatView, summaryOf, tableView } from './views';

const FILE_TEXTS = TASK_IDS.map(fileTextName);

/** Students' own programs are checked on fresh grids. The server judges their output, and never runs them. */
export const code: Activity<CodeTypes> = {
  setups: codeSetupSchema,
  commands: codeCommandSchema,
  keepsWork: false,
  game: codeInLesson,
  texts: [...TASK_IDS, ...FILE_TEXTS],
  program: { commands: programCommandSchema, texts: FILE_TEXTS, view: programView },

  start({ tasks: chosen = TASK_IDS, contestSeed, seconds = null, endsWhenDone = false }, context) {
    const tasks = contestSeed === undefined ? chosen : (['route'] as const);
    // Among friends, what was passed before the room turned to something else still stands.
    const earlier = (context.previous?.students ?? []).map(({ member, task, tries }) => ({
      ...newStudent({ tasks }, member, true),
      ...(tasks.some((own) => own === task) && { task }),
      tries,
    }));
    const newcomers = context.players().filter((member) => !earlier.some((one) => one.member === member));
    return accept({
      tasks,
      contest: contestSeed === undefined ? null : { seed: contestSeed, input: null, par: 0 },
      endsAt: seconds === null ? null : context.now + 1000 * seconds,
      endsWhenDone,
      isOver: false,
      students: [...earlier, ...newcomers.map((member) => newStudent({ tasks }, member, true))],
    });
  },
  decide: decideCode,
  react: reactCode,
  evolve: evolveCode,
  deadline: lastDeadline,
  jobs: jobsOf,
  work: ({ task, seed }) => writeCases(dealCases(TASKS[task], seed)),

  tableView,
  seatView: (state, { id }) => seatView(state, id),
  summary: summaryOf,
  touches: (event) => ('member' in event && event.member !== null ? [event.member] : 'table'),
  cues: () => [],
};
