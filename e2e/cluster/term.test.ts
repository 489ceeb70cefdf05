import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { until, type Session } from '../../client/src/headless';
import { startCluster } from '../support/cluster';
import { query, TestPostgres } from '../support/postgres';
import { lessonOf, UNTIMED_HUNT } from '../support/pupils';
import { remembersWords } from '../support/recall-tests';
import { keepsSoloPlay } from '../support/solo-tests';
import { inAnHour, keepsATerm, ownTerm } from '../support/term-tests';
import { keepsTexts } from '../support/text-tests';

let postgres: TestPostgres;
let cluster: Awaited<ReturnType<typeof startCluster>>;

beforeAll(async () => {
  postgres = await TestPostgres.create();
  cluster = await startCluster(postgres, { path: '/games/' });
});
afterAll(async () => {
  await cluster.dispose();
  await postgres.dispose();
});

describe('on several nodes over PostgreSQL', () => {
  keepsATerm(async () => cluster);
  remembersWords(async () => cluster);
  keepsSoloPlay(async () => cluster);
  keepsTexts(async () => ({
    servers: cluster.nodes,
    stored: async () =>
      JSON.stringify(
        await query(cluster.database, 'select body from texts union all select body from commits'),
      ),
  }));
});

it('deletes classes that are at work, and leaves nothing of their logs', async () => {
  for (let round = 0; round < 3; round++) {
    const term = await ownTerm(cluster, ['Ana']);
    const hosts: Session[] = [];
    while (hosts.length < 5) {
      const { code } = await term.ask('set-lesson', { lesson: lessonOf([UNTIMED_HUNT]), dueAt: inAnHour() });
      hosts.push(await term.teacher.enter(code));
    }
    const busy = setInterval(
      () => hosts.forEach((host) => host.send({ type: 'set-lock', locked: !host.view!.room.locked })),
      20,
    );
    await term.ask('delete-class').finally(() => clearInterval(busy));
    await Promise.all(hosts.map((host) => until(host, ({ denial }) => denial)));
  }
  expect(
    await query(cluster.database, 'select room_id from commits where room_id not in (select id from rooms)'),
  ).toEqual([]);
});
