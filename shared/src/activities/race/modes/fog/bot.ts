import { itemAt } from '../../../../core/lists';
import { pick, type Random } from '../../../../core/random';
import { withTile, type Move } from '../../../../traps/board';
import { carefulMove, deduce } from '../../../../traps/fog';
import { CAUTION, nearestFirst, waysTo } from '../../bots/ways';
import { knownBoard } from '../../walking/predict-step';
import type { Level } from '../../../bots';
import type { BotSight } from '../mode';

/** How often a bot steps without reading the numbers. */
const RASHNESS: Readonly<Record<Level, number>> = { easy: 0.85, medium: 0.25, hard: 0 };

/** Null when there is nothing more to go for. */
export function fogMove({ course, own }: BotSight, level: Level, random: Random): Move | null {
  const board = knownBoard(course.board, own);
  const knowledge = { board, items: own.items ?? [], counts: own.survey?.counts ?? {} };
  const isRash = random.fraction() < RASHNESS[level];
  const careful = isRash ? null : carefulMove(knowledge, own.at);
  if (careful) return careful;

  // A guess: towards the nearest item, round whichever traps it has thought about.
  const traps = isRash ? [] : deduce(knowledge).traps;
  const believed = withTile(board, traps, 'trap');
  const [nearest] = nearestFirst(believed, own.at, knowledge.items, CAUTION.timid);
  if (nearest === undefined) return null;
  const ways = waysTo(believed, nearest, CAUTION.timid);
  const exits = itemAt(ways.costs, own.at) < CAUTION.timid ? ways.exitsFrom(own.at) : [];
  return exits.length > 0 ? pick(exits, random).move : null;
}
