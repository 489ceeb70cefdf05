import { setImmediate as settle } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { FairQueue, QueueFull, type Capacity } from './fair-queue';

/** A job's name starts with its owner's letter, and it runs until it is finished by name. */
function queueOf(capacity: Partial<Capacity>) {
  const queue = new FairQueue({ workers: 2, spares: 0, jobs: 100, ...capacity });
  const started: string[] = [];
  const refused: Record<string, unknown> = {};
  const endings = new Map<string, () => void>();
  function add(names: string, signal?: AbortSignal) {
    for (const name of names.split(' ')) {
      const work = () => {
        started.push(name);
        return new Promise<void>((resolve) => endings.set(name, resolve));
      };
      queue.run(name[0]!, work, signal).catch((error) => (refused[name] = error));
    }
    return settle();
  }
  async function finish(names: string) {
    for (const name of names.split(' ')) {
      endings.get(name)!();
      await settle();
    }
  }
  return { queue, started, refused, add, finish };
}

it('lets owners take turns, however many jobs the first has queued', async () => {
  const { started, add, finish } = queueOf({ workers: 1 });
  await add('a1 a2 a3 b1 b2 c1');
  await finish('a1 b1 c1 a2 b2');
  expect(started).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
});

it('starts a newcomer on a spare worker, which a busy owner may not take', async () => {
  const { started, add, finish } = queueOf({ spares: 2 });
  await add('a1 a2 a3 b1 b2 c1 d1');
  expect(started).toEqual(['a1', 'a2', 'b1', 'c1']);
  await finish('c1 d1 b1 b2');
  expect(started.slice(4)).toEqual(['d1', 'b2']);
  await finish('a1');
  expect(started.at(-1)).toBe('a3');
});

it('makes room in a full queue at the cost of the owner that filled it', async () => {
  const { queue, refused, add } = queueOf({ workers: 1, jobs: 4 });
  await add('a1 a2 a3 a4 a5 b1 b2 b3');
  expect(Object.keys(refused).sort()).toEqual(['a3', 'a4', 'a5', 'b3']);
  expect([refused.a4, queue.size]).toEqual([new QueueFull(4), 4]);
});

it('never starts a job that was called off while it waited', async () => {
  const { queue, started, refused, add, finish } = queueOf({ workers: 1 });
  const caller = new AbortController();
  await add('a1 b1', caller.signal);
  caller.abort('gone');
  await add('c1', caller.signal);
  await finish('a1');
  expect([started, refused, queue.size]).toEqual([['a1'], { b1: 'gone', c1: 'gone' }, 0]);
});

it('frees the worker of a job that fails', async () => {
  const { queue, started, add } = queueOf({ workers: 1 });
  await expect(queue.run('a', () => Promise.reject(new Error('broken')))).rejects.toThrow('broken');
  await add('b1');
  expect(started).toEqual(['b1']);
});
