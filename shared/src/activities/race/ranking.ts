import { ranked } from '../standings';
import type { Mode } from './settings';
import type { Standing } from './types';

type Tally = Omit<Standing, 'place'>;

const effortOf = ({ moves }: Tally): number => moves || Number.MAX_SAFE_INTEGER;

/** By score; and where moves are counted, by fewer moves, though never moving beats nobody. */
export function standingsOf(mode: Mode, racers: readonly Tally[]): Standing[] {
  return ranked(
    racers.map(({ member, score, moves }) => ({ member, score, moves })),
    (one, other) => other.score - one.score || (mode === 'scramble' ? 0 : effortOf(one) - effortOf(other)),
  );
}

/** Each member's tallies added up, and ranked like a round. */
export function totalsOf(mode: Mode, tallies: readonly Tally[]): Standing[] {
  const totals = new Map<Tally['member'], Tally>();
  for (const { member, score, moves } of tallies) {
    const before = totals.get(member) ?? { score: 0, moves: 0 };
    totals.set(member, { member, score: before.score + score, moves: before.moves + moves });
  }
  return standingsOf(mode, [...totals.values()]);
}
