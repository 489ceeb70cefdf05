import { itemAt, range } from '@gridhall/shared/core/lists';
import { pick, type Random } from '@gridhall/shared/core/random';
import { seededRandom } from '@gridhall/shared/core/seeded';
import {
  cellsWith,
  distancesFrom,
  exitsOn,
  ITEM_POINTS,
  TRAP_POINTS,
  type Board,
} from '@gridhall/shared/traps/board';

const TRIES = 2000;
/** How often the player goes round the traps that they can see, rather than the shortest way. */
const WARINESS = 0.7;

/**
 * How hard par is to stumble on, in bits: 3 means that one try in 8 makes it. The player goes from gem to gem, prefers
 * near ones, and plans no further. In fog they see no traps. A tenth is added for each move, to part the easiest levels.
 */
export function difficultyOf(board: Board, moves: number, par: number, isFoggy: boolean): number {
  const exits = exitsOn(board);
  const gems = cellsWith(board, 'item').map((cell) => ({
    cell,
    direct: distancesFrom(board, [cell]),
    wary: distancesFrom(board, [cell], (one) => board.tiles[one] !== 'trap'),
  }));

  function scoreOfTry(random: Random): number {
    let [at, left, score, remaining] = [itemAt(board.starts, 0), moves, 0, gems];
    for (;;) {
      const isWary = !isFoggy && random.fraction() < WARINESS;
      const ways = remaining
        .map(({ wary, direct }) => (isWary && itemAt(wary, at) <= left ? wary : direct))
        .filter((way) => itemAt(way, at) <= left);
      if (ways.length === 0 || score >= par) return score;
      const weights = ways.map((way) => itemAt(way, at) ** -2);
      let lot = random.fraction() * weights.reduce((sum, weight) => sum + weight);
      const way = ways.find((_, index) => (lot -= itemAt(weights, index)) <= 0) ?? itemAt(ways, 0);
      for (; way[at] !== 0; left--) {
        at = pick(
          itemAt(exits, at).filter(({ to }) => itemAt(way, to) < itemAt(way, at)),
          random,
        ).to;
        if (board.tiles[at] === 'trap') score += TRAP_POINTS;
        if (remaining.some(({ cell }) => cell === at)) score += ITEM_POINTS;
        remaining = remaining.filter(({ cell }) => cell !== at);
      }
    }
  }

  const random = seededRandom('difficulty');
  const made = range(TRIES).filter(() => scoreOfTry(random) >= par).length;
  return Math.round(100 * (Math.log2((TRIES + 1) / (made + 1)) + moves / 10)) / 100;
}
