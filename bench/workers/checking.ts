import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createRoom, joinRoom, until } from '../../client/src/headless';
import type { TestServer } from '../../e2e/support/server';
import { itemAt } from '../../shared/src/core/lists';
import type { TaskId } from '../../shared/src/tasks/tracks';
import { trials, type Plan } from './trials';

const QUIET_MS = 3000;
/** As in a race, so the other room commits on the beat. */
const MOVE_EVERY_MS = 70;

/** How long another room's commands take while a class checks its programs, and while it only sits there. */
export async function checking(plan: Plan): Promise<Record<string, string | number>[]> {
  const rows = [];
  for (const task of ['score', 'find-eight', 'route'] as const) {
    const runs = await trials(plan, (server) => trial(server, task));
    const worst = (figure: keyof (typeof runs)[number]): number =>
      Math.max(...runs.map((run) => run[figure]));
    rows.push({
      Task: task,
      'Seconds to the last verdict': worst('seconds'),
      'Median ms, idle': worst('idleMedian'),
      'Median ms': worst('median'),
      'Longest ms, idle': worst('idleLongest'),
      'Longest ms': worst('longest'),
    });
  }
  return rows;
}

async function trial(
  server: TestServer,
  task: TaskId,
): Promise<Record<'seconds' | 'median' | 'longest' | 'idleMedian' | 'idleLongest', number>> {
  const made = await createRoom(server.url, 'lounge', {});
  if (!made.ok) throw new Error(made.refusal.code);
  const quiet = joinRoom(made.value);
  // In a process of their own, or their work would be timed as the server's.
  const students = fork(fileURLToPath(new URL('students.ts', import.meta.url)), [server.url, task]);
  server.onDispose(() => (quiet.close(), students.kill()));
  await Promise.all([once(students, 'message'), until(quiet, ({ view }) => view)]);

  async function waitsUntil(end: Promise<unknown>): Promise<number[]> {
    const waits = [];
    for (
      let isOver = false;
      !isOver;
      isOver = await Promise.race([end.then(() => true), sleep(MOVE_EVERY_MS, false)])
    ) {
      const start = performance.now();
      quiet.send({ type: 'set-lock', locked: waits.length % 2 === 0 });
      await until(quiet, ({ pendingCount }) => pendingCount === 0);
      waits.push(performance.now() - start);
    }
    return waits.sort((one, other) => one - other);
  }

  const idle = await waitsUntil(sleep(QUIET_MS));
  const start = performance.now();
  students.send('check');
  const busy = await waitsUntil(once(students, 'message'));
  return {
    seconds: (performance.now() - start) / 1000,
    median: itemAt(busy, busy.length >> 1),
    longest: Math.max(...busy),
    idleMedian: itemAt(idle, idle.length >> 1),
    idleLongest: Math.max(...idle),
  };
}
