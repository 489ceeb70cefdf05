import type { MemberId } from '../activities/activity';
import { rulesOf } from '../activities/rules';
import { accept, type Refusal, type Result } from '../core/result';
import type { RoomEvent } from './events';
import { contextAt, type Moment } from './context';
import { viewerOf, type Room, type Round, type TableId } from './state';

/** What an activity makes of a command whose shape has been checked. */
export function playAt(
  room: Room,
  table: TableId,
  round: Round,
  member: MemberId,
  command: unknown,
  moment: Moment,
): Result<RoomEvent[], Refusal> {
  const { now, random, players, products } = contextAt(room, table, moment);
  const context = {
    now,
    random,
    players,
    products,
    actor: viewerOf(room, member),
    isOfCup: round.isOfCup ?? false,
  };
  const decision = rulesOf(round.activity).decide(round.state, command, context);
  return decision.ok
    ? accept(decision.value.map((event) => ({ type: 'played', table, round: round.number, event })))
    : decision;
}
