import * as v from 'valibot';
import { wholeNumber } from '../../core/schema';
import { MOVES } from '../../traps/board';
import { MAX_BOARD_SIDE, MIN_BOARD_SIDE } from '../../traps/limits';
import { boardSchema, budgetSchema } from '../../traps/schemas';
import { MAX_ROUTE_TEXT } from './route-text';
import {
  BOARD_SOURCES,
  LEVELS,
  MAX_BOTS,
  MAX_ROUNDS,
  MAX_SECONDS,
  MODES,
  type RaceSettings,
} from './settings';

const MAX_SEED_LENGTH = 64;

const settingsSchema: v.GenericSchema<unknown, Partial<RaceSettings>> = v.strictObject({
  mode: v.exactOptional(v.picklist(MODES)),
  board: v.exactOptional(v.picklist(BOARD_SOURCES)),
  size: v.exactOptional(v.nullable(wholeNumber(MIN_BOARD_SIDE, MAX_BOARD_SIDE))),
  difficulty: v.exactOptional(v.picklist(LEVELS)),
  walls: v.exactOptional(v.boolean()),
  moves: v.exactOptional(v.nullable(budgetSchema)),
  timeLimit: v.exactOptional(v.nullable(v.union([wholeNumber(1, MAX_SECONDS), v.literal('auto')]))),
  rounds: v.exactOptional(wholeNumber(1, MAX_ROUNDS)),
  bots: v.exactOptional(v.pipe(v.array(v.picklist(LEVELS)), v.maxLength(MAX_BOTS))),
  liveStandings: v.exactOptional(v.boolean()),
  lateJoin: v.exactOptional(v.boolean()),
});

/** A setup with neither settings nor a board carries on from the table's last race. */
export const raceSetupSchema = v.strictObject({
  /** Whatever is left out has its default. */
  settings: v.exactOptional(settingsSchema),
  /** A board to race on, in place of the one that the settings name. */
  board: v.exactOptional(boardSchema),
  /** Tables with the same seed and settings are given the same board. */
  seed: v.exactOptional(v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH))),
  /** Turn to the board that the table has designed, with its moves, and keep the other settings. */
  onDesign: v.exactOptional(v.boolean()),
  /** Skip the lobby, as a rematch does. */
  begin: v.exactOptional(v.boolean()),
});

export const raceCommandSchema = v.variant('type', [
  // A step names the cell that it starts from, so that one sent on a wrong guess is refused, not misplayed.
  v.strictObject({ type: v.literal('step'), from: wholeNumber(0), move: v.picklist(MOVES) }),
  v.strictObject({ type: v.literal('finish') }),
  // A plan that isn't ready is kept too: it outlives a refresh, and is played if time runs out.
  v.strictObject({
    type: v.literal('plan'),
    text: v.pipe(v.string(), v.maxLength(MAX_ROUTE_TEXT)),
    ready: v.boolean(),
  }),
  v.strictObject({ type: v.literal('flag'), cell: wholeNumber(0), flagged: v.boolean() }),
  v.strictObject({ type: v.literal('configure'), settings: settingsSchema }),
  v.strictObject({ type: v.literal('begin') }),
  v.strictObject({ type: v.literal('end') }),
]);

export type RaceSetup = v.InferOutput<typeof raceSetupSchema>;
export type RaceCommand = v.InferOutput<typeof raceCommandSchema>;
export type Command<Type extends RaceCommand['type']> = Extract<RaceCommand, { type: Type }>;
/** What a racer does, as against whoever directs the table. */
export type RacerCommand = Command<'step' | 'finish' | 'plan' | 'flag'>;
