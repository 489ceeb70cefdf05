import { pick, type Random } from '../../core/random';
import { areaOf } from '../../grid/cell';
import { neighboursOf } from '../../grid/neighbours';
import { ITEM_POINTS, type Board } from '../board';
import { blindWalk, carefulWalk, fogBudget } from '../fog';
import { MAX_MOVES } from '../limits';
import type { Walk } from '../walk';
import { climb, cornersOf, WALL_SHARE, type Judged } from './climb';
import type { Difficulty, Generated, GenerateRequest } from './request';

const TRAP_SHARE: Readonly<Record<Difficulty, number>> = { easy: 0.12, medium: 0.16, hard: 0.2 };
/** Past this side traps thin out, or nearly every board would need a guess somewhere. */
const DENSEST_SIDE = 12;
/** By how much deducing must beat walking blindly. */
const LEAD_WANTED = 2 * ITEM_POINTS;
/** Tries times cells, since a larger board takes longer to judge. */
const SEARCH_EFFORT = 20_000;

interface Verdict extends Judged {
  readonly budget: number;
  readonly walk: Walk;
  readonly lead: number;
}

/** A board on which every item can be reached without a guess, and on which guessing doesn't pay. */
export function fogBoard(request: GenerateRequest, random: Random): Generated | null {
  const { size, moves } = request;
  const area = areaOf(size);
  const start = pick(cornersOf(size), random);
  const thinning = Math.min(1, DENSEST_SIDE / Math.sqrt(area));
  const counts = {
    item: Math.round(Math.sqrt(area)) - 1,
    trap: Math.max(2, Math.round(area * TRAP_SHARE[request.difficulty] * thinning)),
    wall: request.walls ? Math.round(area * WALL_SHARE) : 0,
  };

  function judge(board: Board): Verdict | null {
    const whole = carefulWalk(board, start);
    const budget = moves ?? fogBudget(whole);
    if (whole.score < counts.item * ITEM_POINTS || budget > MAX_MOVES) return null;
    const walk = whole.moves <= budget ? whole : carefulWalk(board, start, budget);
    const lead = walk.score - blindWalk(board, start, budget).score;
    return { board, budget, walk, lead, shortfall: Math.max(LEAD_WANTED - lead, 0) };
  }

  const recipe = { size, start, counts, sheltered: neighboursOf(size, start) };
  const found = climb(recipe, Math.ceil(SEARCH_EFFORT / area), random, judge);
  if (!found || found.lead <= 0 || found.walk.score === 0) return null;
  return {
    board: found.board,
    budget: found.budget,
    target: { ...found.walk, proven: false },
    compromise: found.shortfall > 0 ? { code: 'easier-than-asked' } : null,
  };
}
