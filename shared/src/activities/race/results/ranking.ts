import { ranked } from '../../standings';
import type { Standing, Tally } from '../types';

type Comparison = (one: Tally, other: Tally) => number;

export const byScore: Comparison = (one, other) =>
  other.score - one.score || (other.tieBreak ?? 0) - (one.tieBreak ?? 0);

/** Fewer moves break a tie, though never moving beats nobody. */
export const byScoreThenMoves: Comparison = (one, other) =>
  byScore(one, other) || effortOf(one) - effortOf(other);

function effortOf({ moves }: Tally): number {
  return moves || Number.MAX_SAFE_INTEGER;
}

/** Each member's tallies added up, and ranked. */
export function standingsOf(tallies: readonly Tally[], compare: Comparison): Standing[] {
  const totals = new Map<Tally['member'], Tally>();
  for (const { member, score, moves, tieBreak } of tallies) {
    const before: Omit<Tally, 'member'> = totals.get(member) ?? { score: 0, moves: 0 };
    totals.set(member, {
      member,
      score: before.score + score,
      moves: before.moves + moves,
      ...(tieBreak !== undefined && { tieBreak: (before.tieBreak ?? 0) + tieBreak }),
    });
  }
  return ranked([...totals.values()], compare);
}
