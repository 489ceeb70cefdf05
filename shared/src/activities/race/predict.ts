import type { MemberId } from '../activity';
import type { RaceCommand } from './commands';
import * as predictors from './modes/predictors';
import { predictUndo, predictWalk, type ModePredictor, type RaceSight } from './walking/predict-step';

const OF_MODE: Partial<Record<string, ModePredictor>> = predictors;

export function predictRace(sight: RaceSight, command: RaceCommand, me: MemberId): RaceSight {
  const { table, seat } = sight;
  if (command.type === 'configure' && table.phase === 'lobby') {
    return { seat, table: { ...table, settings: { ...table.settings, ...command.settings } } };
  }
  if (table.phase !== 'racing' || seat.own?.member !== me) return sight;
  if (command.type === 'undo') return predictUndo(sight, seat.own);
  return (OF_MODE[table.settings.mode] ?? predictWalk)(sight, seat.own, command);
}
