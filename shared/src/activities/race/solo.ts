import type { SoloRules } from '../solo-rules';
import { modeOf } from './modes/mode-of';
import { loneRacer, parScoreOf, TRIES_AT_PAR, withholdsSolution } from './practice/practice';
import { withoutSolution } from './practice/withheld';
import { racerOf } from './racers';
import type { RaceTypes } from './types';

export const raceAlone: SoloRules<RaceTypes> = {
  again({ settings, course }) {
    if (!course) return null;
    const { needsRivals } = modeOf(settings).traits;
    const { board, start, budget } = course;
    return {
      board: needsRivals ? board : { ...board, starts: [start] },
      settings: { ...settings, board: 'own', moves: budget, rounds: 1 },
      begin: true,
      ...(!needsRivals && { practice: { maxTries: TRIES_AT_PAR } }),
    };
  },
  identityOf: ({ board, settings }) => [board?.tiles, board?.starts, settings?.mode, settings?.moves],
  isHalfPlayed: ({ phase, racers }, member) => phase !== 'over' && Boolean(racerOf(racers, member)?.route),
  result(state, member) {
    const { phase, practice, records, settings } = state;
    const record = records.at(-1);
    const run = record?.runs.find((one) => one.member === member);
    if (phase !== 'over' || !record || !run || loneRacer(state)?.member !== member) return null;
    if (modeOf(settings).review && !record.review) return null;
    const isCounted = practice !== null && practice.maxTries !== null;
    const tries = isCounted ? practice.tries : [run];
    const { score, route } = tries.find((one) => tries.every((other) => other.score <= one.score)) ?? run;
    const par = parScoreOf(state);
    const isWithheld = withholdsSolution(state);
    const { board } = (isWithheld ? withoutSolution(record, modeOf(settings).traits.hidesTraps) : record)
      .course;
    return {
      score,
      outOf: par,
      hints: practice?.hints ?? 0,
      seconds: null,
      tries: tries.map((one) => one.score),
      isSettled: !isWithheld || score >= (par ?? Infinity),
      walk: { board, start: run.start, route },
    };
  },
};
