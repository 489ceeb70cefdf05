import * as v from 'valibot';
import { wholeNumber } from '../../core/schema';
import { MAX_BOARD_SIDE, MIN_BOARD_SIDE } from '../../traps/limits';
import { boardSchema, budgetSchema } from '../../traps/schemas';
import { botsSchema } from '../bot-schema';
import { modeOf, MODES } from './modes/mode-of';
import { LEVELS } from '../bots';
import { MOST_TRIES, PRACTICE_COMMANDS, type PracticeCommand } from './practice/types';
import { BOARD_SOURCES, MAX_ROUNDS, MAX_SECONDS, type RaceSettings } from './settings';
import type { AnyMode } from './types';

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
  bots: v.exactOptional(botsSchema),
  liveStandings: v.exactOptional(v.boolean()),
  lateJoin: v.exactOptional(v.boolean()),
  tricks: v.exactOptional(v.boolean()),
});

/** A setup with neither settings nor a board carries on from the table's last race. */
export const raceSetupSchema = v.strictObject({
  /** Whatever is left out has its default. */
  settings: v.exactOptional(settingsSchema),
  /** Settings for a table that has no race to carry on from. */
  defaults: v.exactOptional(settingsSchema),
  /** A board to race on, in place of the one that the settings name. */
  board: v.exactOptional(boardSchema),
  /** Tables with the same seed and settings are given the same board. */
  seed: v.exactOptional(v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH))),
  /** Turn to the board that the table has designed, with its moves, and keep the other settings. */
  onDesign: v.exactOptional(v.boolean()),
  /** Skip the lobby, as a rematch does. */
  begin: v.exactOptional(v.boolean()),
  /** For someone alone: the solution is withheld. They have so many tries, or with null any number, and undo and hints. */
  practice: v.exactOptional(v.strictObject({ maxTries: v.nullable(wholeNumber(1, MOST_TRIES)) })),
});

/** Each once, though several modes may share one. */
const MODE_COMMANDS = [...new Set(MODES.flatMap((mode) => modeOf({ mode }).commands))];

export const raceCommandSchema = v.variant('type', [
  ...(MODE_COMMANDS as unknown as v.VariantOptions<'type'>),
  v.strictObject({ type: v.literal('configure'), settings: settingsSchema }),
  v.strictObject({ type: v.literal('begin') }),
  v.strictObject({ type: v.literal('end') }),
  ...PRACTICE_COMMANDS.map((type) => v.strictObject({ type: v.literal(type) })),
]) as v.GenericSchema<unknown, RaceCommand>;

export type RaceSetup = v.InferOutput<typeof raceSetupSchema>;
export type DirectorCommand =
  | { readonly type: 'configure'; readonly settings: Partial<RaceSettings> }
  | { readonly type: 'begin' }
  | { readonly type: 'end' };
export type RaceCommand = DirectorCommand | PracticeCommand | AnyMode['command'];
