import { expect, it } from 'vitest';
import { standingsOf } from './ranking';

it('breaks a tie by fewer moves, but not for someone who never moved', () => {
  const tallies = [0, 4, 2].map((moves, member) => ({ member, score: 0, moves }));
  expect(standingsOf('classic', tallies).map(({ member }) => member)).toEqual([2, 1, 0]);
});
