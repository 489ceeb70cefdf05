import type { Context } from '../activities/activity';
import { rulesOf } from '../activities/rules';
import type { Random } from '../core/random';
import { playersAt, roundsOf, tableAt, type Room, type TableId } from './state';

/** The world outside the room at the moment of a decision. */
export interface Moment {
  /** The wall clock, in milliseconds. */
  readonly now: number;
  readonly random: Random;
}

export function contextAt(room: Room, table: TableId, { now, random }: Moment): Context {
  const own = tableAt(room, table);
  return {
    now: (own.pausedAt ?? now) - own.clockOffset,
    random,
    players: () => playersAt(room, table),
    products: () => roundsOf(own).flatMap(({ activity, state }) => rulesOf(activity).product?.(state) ?? []),
  };
}
