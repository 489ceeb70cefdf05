import { expect, it } from 'vitest';
import { byScoreThenMoves, standingsOf } from './ranking';

it('breaks a tie by fewer moves, but not for someone who never moved', () => {
  const tallies = [0, 4, 2].map((moves, member) => ({ member, score: 0, moves }));
  expect(standingsOf(tallies, byScoreThenMoves).map(({ member }) => member)).toEqual([2, 1, 0]);
});
