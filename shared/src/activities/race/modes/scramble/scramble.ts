import * as v from 'valibot';
import { EMPTY_PILE, itemsIn, piledOn } from '../../../../core/pile';
import { cellsWith, ITEM_POINTS } from '../../../../traps/board';
import { racerOf } from '../../racers';
import { byScore } from '../../results/ranking';
import { MAX_SECONDS } from '../../settings';
import type { RaceCue } from '../../types';
import type { RaceMode } from '../mode';
import { stepSchema } from '../step-schema';
import { scrambleMove, wantsToDrop } from './bot';
import { evolveScramble, partAfterStep } from './evolve';
import { revealItems, scrambleStep } from './gems';
import {
  GEMS_FOR_A_TRAP,
  NOTICE_MS,
  PHOTO_FINISH_MS,
  SCRAMBLE_GOAL,
  STEP_MS,
  TRICKS_PHOTO_FINISH_MS,
} from './pace';
import { stepMsOf } from './powers';
import { SCRAMBLE } from './traits';
import { announceGift, dropTrap, FIRST_KIT, firstLitter, tricksView } from './tricks';
import type { ScrambleTypes, TricksDetail } from './types';

/** A person drops a trap with the other thumb, and loses no step by it. */
const DROP_HASTE = 0.1;

/** Everyone on one board, against the clock. A gem that is taken comes back somewhere else. */
export const scramble: RaceMode<ScrambleTypes> = {
  traits: SCRAMBLE,
  commands: [stepSchema, v.strictObject({ type: v.literal('drop') })],
  boardKind: 'scramble',
  cupForm: { timeLimit: 60, tricks: true },
  feats({ runs, detail }) {
    const { slips = [] } = (detail ?? {}) as Partial<TricksDetail>;
    return [
      ...slips.map(({ by }) => ({ award: 'sneakiest', member: by, count: 1 })),
      ...runs.map(({ member, itemTimes }) => ({ award: 'magpie', member, count: itemTimes.length })),
    ];
  },

  newState(course, { tricks }) {
    const items = cellsWith(course.board, 'item');
    return {
      spoils: { items, coming: [], photoFinishes: [] },
      sightings: piledOn(EMPTY_PILE, { time: 0, items }),
      noticeMs: NOTICE_MS,
      photoFinishMs: tricks ? TRICKS_PHOTO_FINISH_MS : PHOTO_FINISH_MS,
      ...(tricks && { tricks: { litter: firstLitter(course), slips: EMPTY_PILE } }),
    };
  },
  newPart: (_, { tricks }) => ({
    stepTimes: EMPTY_PILE,
    itemTimes: EMPTY_PILE,
    dueAt: 0,
    ...(tricks && { tricks: { kit: FIRST_KIT, gains: EMPTY_PILE } }),
  }),
  decide: (race, racer, command, context) =>
    command.type === 'drop'
      ? dropTrap(race, racer, context.now)
      : scrambleStep(race, racer, command, context),
  afterStep: partAfterStep,
  evolve: evolveScramble,
  nextWake: ({ modeState: { spoils, tricks } }) =>
    Math.min(tricks?.litter.giftDueAt ?? Infinity, ...spoils.coming.map(({ at }) => at)),
  wake: (race, context) => [...revealItems(race, context), ...announceGift(race, context)],
  goal: ({ endsAt }) => (endsAt === null ? SCRAMBLE_GOAL : null),
  // Whoever reached the score first. Someone who ends with no points has reached nothing.
  tieBreak: ({ tricks }, score) =>
    tricks && -((score > 0 ? itemsIn(tricks.gains).at(-1)?.time : undefined) ?? MAX_SECONDS * 1000),
  compare: byScore,
  record({ racers, modeState: { sightings, noticeMs, photoFinishMs, tricks } }, record) {
    const runs = record.runs.map((run) => {
      const { stepTimes = EMPTY_PILE, itemTimes = EMPTY_PILE } = racerOf(racers, run.member)?.part ?? {};
      return { ...run, stepTimes: itemsIn(stepTimes), itemTimes: itemsIn(itemTimes) };
    });
    const course = { ...record.course, noticeMs, photoFinishMs };
    const detail: TricksDetail | undefined = tricks && {
      gains: Object.fromEntries(
        racers.map(({ member, part }) => [member, itemsIn(part.tricks?.gains ?? EMPTY_PILE)]),
      ),
      slips: itemsIn(tricks.slips),
    };
    return { ...record, course, runs, sightings: itemsIn(sightings), ...(detail && { detail }) };
  },

  tableView(race) {
    const { spoils, tricks } = race.modeState;
    const view = { items: spoils.items, coming: spoils.coming };
    return tricks ? { ...view, tricks: tricksView(race, tricks.litter) } : view;
  },
  // A route here runs to hundreds of steps, and would be sent again with each.
  ownView: (_, { part: { tricks } }) =>
    tricks
      ? { route: '', trapsHeld: tricks.kit.trapsHeld, gemsToTrap: GEMS_FOR_A_TRAP - tricks.kit.gems }
      : { route: '' },
  cues(event) {
    const cue = cueOf(event);
    return cue ? [{ to: 'table', cue }] : [];
  },

  botPace: { pauses: { easy: 650, medium: 420, hard: 270 }, firstLook: 1 },
  botHaste: ({ table, own }, { type }, now) =>
    type === 'drop' ? DROP_HASTE : stepMsOf(table.tricks, own.member, now) / STEP_MS,
  bot(sight, level, moment) {
    if (wantsToDrop(sight, level, moment.random)) return { type: 'drop' };
    const { table, course, own } = sight;
    const move = scrambleMove(table, course.board, own, level, moment);
    return move && { type: 'step', from: own.at, move };
  },
};

function cueOf(event: ScrambleTypes['event']): RaceCue | undefined {
  if (event.type === 'kit-set') return event.cue;
  if (event.type === 'caught') {
    const { member, cell, points } = event;
    return { type: 'item', member, cell, ...(points > ITEM_POINTS && { points }) };
  }
  if (event.type !== 'slipped' || event.member !== event.slip.victim) return undefined;
  return { type: 'slip', member: event.member, cell: event.slip.cell, by: event.slip.by };
}
