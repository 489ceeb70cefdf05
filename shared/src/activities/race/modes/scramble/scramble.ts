import { EMPTY_PILE, itemsIn, piledOn } from '../../../../core/pile';
import { unknownEvent } from '../../../../core/unknown-event';
import { cellsWith } from '../../../../traps/board';
import { racerOf, withModeState, withRacer } from '../../racers';
import { byScore } from '../../results/ranking';
import type { RaceMode } from '../mode';
import { stepSchema } from '../step-schema';
import { scrambleMove } from './bot';
import { revealItems, scrambleStep } from './gems';
import { NOTICE_MS, PHOTO_FINISH_MS, SCRAMBLE_GOAL } from './pace';
import { SCRAMBLE } from './traits';
import type { ScrambleTypes } from './types';

/** Everyone on one board, against the clock. A gem that is taken comes back somewhere else. */
export const scramble: RaceMode<ScrambleTypes> = {
  traits: SCRAMBLE,
  commands: [stepSchema],
  boardKind: 'scramble',

  newState({ board }) {
    const items = cellsWith(board, 'item');
    return {
      spoils: { items, coming: [], photoFinishes: [] },
      sightings: piledOn(EMPTY_PILE, { time: 0, items }),
      noticeMs: NOTICE_MS,
      photoFinishMs: PHOTO_FINISH_MS,
    };
  },
  newPart: () => ({ stepTimes: EMPTY_PILE, itemTimes: EMPTY_PILE, dueAt: 0 }),
  decide: scrambleStep,
  afterStep(part, { pace, outcome }) {
    if (!pace) return part;
    const itemTimes = outcome === 'item' ? piledOn(part.itemTimes, pace.time) : part.itemTimes;
    return { stepTimes: piledOn(part.stepTimes, pace.time), itemTimes, dueAt: pace.dueAt };
  },
  evolve(race, event) {
    if (event.type === 'caught') {
      return withRacer(race, event.member, ({ score, part }) => ({
        score: score + event.points,
        part: { ...part, itemTimes: piledOn(part.itemTimes, event.time) },
      }));
    }
    if (event.type !== 'spoils-set') throw unknownEvent(event);
    const [{ spoils, time }, { sightings, noticeMs, photoFinishMs }] = [event, race.modeState];
    return withModeState(race, {
      spoils,
      sightings: piledOn(sightings, { time, items: spoils.items }),
      noticeMs,
      photoFinishMs,
    });
  },
  nextWake: ({ modeState }) => Math.min(...modeState.spoils.coming.map(({ at }) => at)),
  wake: revealItems,
  goal: ({ endsAt }) => (endsAt === null ? SCRAMBLE_GOAL : null),
  compare: byScore,
  record({ racers, modeState: { sightings, noticeMs, photoFinishMs } }, record) {
    const runs = record.runs.map((run) => {
      const { stepTimes = EMPTY_PILE, itemTimes = EMPTY_PILE } = racerOf(racers, run.member)?.part ?? {};
      return { ...run, stepTimes: itemsIn(stepTimes), itemTimes: itemsIn(itemTimes) };
    });
    const course = { ...record.course, noticeMs, photoFinishMs };
    return { ...record, course, runs, sightings: itemsIn(sightings) };
  },

  tableView: ({ modeState: { spoils } }) => ({ items: spoils.items, coming: spoils.coming }),
  // A route here runs to hundreds of steps, and would be sent again with each.
  ownView: () => ({ route: '' }),
  cues: (event) =>
    event.type === 'caught'
      ? [{ to: 'table', cue: { type: 'item', member: event.member, cell: event.cell } }]
      : [],

  botPace: { pauses: { easy: 650, medium: 420, hard: 270 }, firstLook: 1 },
  bot({ table, course, own }, level, moment) {
    const move = scrambleMove(table, course.board, own, level, moment);
    return move && { type: 'step', from: own.at, move };
  },
};
