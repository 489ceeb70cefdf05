import { expect, it } from 'vitest';
import {
  afterChange,
  EMPTY_HISTORY,
  shownHistory,
  withHistory,
  type Histories,
  type History,
} from './history';

const after = (...sizes: number[]) =>
  sizes.reduce<History<string>>(
    (history, size) => afterChange(history, { step: 'x'.repeat(size - 2), travel: null }),
    EMPTY_HISTORY,
  );
const ids = ({ undo }: History<string>) => undo.map(({ id }) => id);

it('drops the oldest steps of a large history, but never the newest', () => {
  expect(ids(after(400_000, 400_000, 400_000))).toEqual(['edit-2', 'edit-3']);
  expect(ids(after(10, 1_500_000))).toEqual(['edit-2']);
});

it('bounds a table’s histories together, at the cost of the largest', () => {
  let histories: Histories<string> = { 0: after(10, 10) };
  for (let member = 1; member < 30; member++)
    histories = withHistory(histories, member, after(400_000, 400_000));
  expect(JSON.stringify(histories).length).toBeLessThan(4_000_000);
  expect(ids(histories[0]!)).toHaveLength(2);
});

it('shows every id, and only the steps above a large one', () => {
  const { undo } = shownHistory(after(10, 50_000, 10, 10));
  expect(undo.map(({ step }) => step !== null)).toEqual([false, false, true, true]);
});
