import type { Context, Sight } from '../../activity';
import type { RaceCommand } from '../commands';
import { modeOf } from '../modes/mode-of';
import type { Level } from '../../bots';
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

/** The share of its usual pause that a bot takes after a command. */
export function hasteAfter(
  { table, seat }: Sight<RaceTypes>,
  command: RaceCommand | null,
  now: number,
): number {
  const [{ course }, { own }] = [table, seat];
  return (
    (course &&
      own &&
      command &&
      modeOf(table.settings).botHaste?.({ table, seat, course, own }, command, now)) ||
    1
  );
}
