import type { Activity } from '../activity';
import { raceCommandSchema, raceSetupSchema } from './commands';
import { nextWake } from './deadlines';
import { decideRace } from './decide';
import { evolveRace } from './evolve';
import { raceAtParty } from './party';
import { raceAlone } from './solo';
import { jobsOwed } from './starting/jobs';
import { raceInLesson } from './lesson';
import { reactToNotice } from './react';
import { startRace } from './starting/start';
import { summaryOf } from './results/summary';
import type { RaceTypes } from './types';
import { RACE_UPGRADES } from './upgrades';
import { cuesOf, seatView, tableView, touches } from './views';
import { work } from './starting/work';

export const race: Activity<RaceTypes> = {
  setups: raceSetupSchema,
  commands: raceCommandSchema,
  keepsWork: false,
  upgrades: RACE_UPGRADES,
  game: raceInLesson,
  solo: raceAlone,
  party: raceAtParty,

  start: startRace,
  decide: decideRace,
  react: reactToNotice,
  evolve: evolveRace,
  deadline: nextWake,
  jobs: jobsOwed,
  work,

  summary: summaryOf,
  tableView,
  seatView,
  touches,
  cues: cuesOf,
};
