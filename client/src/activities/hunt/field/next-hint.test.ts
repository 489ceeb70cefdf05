import { expect, test } from 'vitest';
import { nextHint } from './next-hint';

const finds = [{ word: 0 }];

test('a hint is for the picked word, else one already begun, else the first unfound', () => {
  const hints = [{ word: 2, direction: null }];
  expect(nextHint(4, { finds, hints }, 3)).toMatchObject({ word: 3, step: 1 });
  expect(nextHint(4, { finds, hints }, 0)).toMatchObject({ word: 2, step: 2 });
  expect(nextHint(4, { finds, hints: [] }, null)).toMatchObject({ word: 1, step: 1 });
});

test('there is none once every word is found or fully hinted', () => {
  expect(nextHint(2, { finds, hints: [{ word: 1, direction: 'E' }] }, 1)).toBeNull();
});
