import type { Context, Sight } from '../../activity';
import type { RaceCommand } from '../commands';
import { modeOf } from '../modes/mode-of';
import type { Level } from '../settings';
import type { RaceTypes } from '../types';

/** What a bot does next, from what a player in its seat would see. Null to wait. */
export function bot(
  { table, seat }: Sight<RaceTypes>,
  level: Level,
  moment: Pick<Context, 'now' | 'random'>,
): RaceCommand | null {
  const [{ course }, { own }] = [table, seat];
  if (!course || !own) return null;
  return modeOf(table.settings).bot({ table, seat, course, own }, level, moment) as RaceCommand | null;
}
