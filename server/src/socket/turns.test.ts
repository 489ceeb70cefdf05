import { expect, it, onTestFinished, vi } from 'vitest';
import { Turns } from './turns';

it('keeps each socket’s order, and lets another in before a long queue is done', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const done: string[] = [];
  const [busy, quiet] = [new Turns(() => {}), new Turns(() => {})];
  for (const name of 'abcde') busy.take(() => void (done.push(name), (now += 2)));
  expect(done).toEqual([]);

  busy.resume();
  quiet.resume();
  quiet.take(() => done.push('quiet'));
  busy.take(() => done.push('f'));
  await expect.poll(() => done).toEqual(['a', 'b', 'quiet', 'c', 'd', 'e', 'f']);
});

it('keeps the order when one piece of work brings in another', async () => {
  const done: string[] = [];
  const turns = new Turns(() => {});
  turns.take(() => {
    turns.take(() => done.push('c'));
    done.push('a');
  });
  turns.take(() => done.push('b'));
  turns.resume();
  await expect.poll(() => done).toEqual(['a', 'b', 'c']);
});
