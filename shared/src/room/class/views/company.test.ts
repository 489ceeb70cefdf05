import { expect, it } from 'vitest';
import { range } from '../../../core/lists';
import { HOST, HUNT, Lesson } from '../../testing/lesson-driver';
import { companyOf } from './company';

it.each([
  [40, range(41)],
  [41, [HOST, 7]],
])('tells a pupil among %i on their own copies of %j', (pupils, company) => {
  const lesson = new Lesson(pupils, [HUNT]);
  lesson.next();
  expect(companyOf(lesson.room as any, 7)).toEqual(company);
});
