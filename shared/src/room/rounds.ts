import type { Viewer } from '../activities/activity';
import type { ActivityName } from '../activities/catalog';
import { rulesOf } from '../activities/rules';
import { accept, type Refusal, type Result } from '../core/result';
import { parseWith } from '../core/schema';
import { contextAt, type Moment } from './context';
import type { RoomEvent } from './events';
import { roundsOf, tableAt, type Room, type TableId } from './state';

interface Start {
  readonly activity: ActivityName;
  readonly setup: unknown;
  readonly actor: Viewer;
  readonly isOfCup?: true;
}

/** Turns a table to a new round, or back to a shelved draft. */
export function startRound(
  room: Room,
  table: TableId,
  { activity, setup, actor, isOfCup }: Start,
  moment: Moment,
): Result<RoomEvent[], Refusal> {
  const rules = rulesOf(activity);
  const parsed = parseWith(rules.setups, setup);
  if (!parsed.ok) return parsed;
  const rounds = roundsOf(tableAt(room, table));
  const previous = rounds.find((round) => round.activity === activity);
  if (previous && rules.keepsWork) {
    return accept([{ type: 'round-resumed', table, round: previous.number }]);
  }
  const context = {
    ...contextAt(room, table, moment),
    actor,
    previous: previous?.state ?? null,
    forgetsSettings: previous?.isOfCup === true && !isOfCup,
  };
  const state = rules.start(parsed.value, context);
  if (!state.ok) return state;
  const number = 1 + Math.max(...rounds.map((round) => round.number));
  return accept([
    {
      type: 'round-started',
      table,
      round: { number, activity, state: state.value, ...(isOfCup && { isOfCup }) },
    },
  ]);
}
