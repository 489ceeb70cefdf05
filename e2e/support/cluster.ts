import { startFailover } from './failover';
import { startNginx } from './nginx';
import { query, type TestPostgres } from './postgres';
import { TestServer } from './server';

/** Nodes that start together on an empty database, behind nginx. */
export async function startCluster(
  postgres: TestPostgres,
  { size = 3, path = '/', flags = [] as string[] } = {},
) {
  const database = await postgres.newDatabase();
  const failover = await startFailover(postgres, database);
  const nodes = Array.from(
    { length: size },
    () => new TestServer('--database-url', failover.url, '--trust-proxy', ...flags),
  );
  const stopNodes = () => Promise.all(nodes.map((node) => node.dispose())).finally(failover.dispose);
  const nginx = await Promise.all(nodes.map((node) => node.start()))
    .then(() =>
      startNginx(
        nodes.map(({ port }) => port),
        path,
      ),
    )
    .catch(async (error) => {
      await stopNodes();
      throw error;
    });
  return {
    database,
    failover,
    nodes,
    url: nginx.url,
    port: nginx.port,
    /** The node that has a room. */
    async ownerOf(code: string) {
      const [row] = await query(
        database,
        `select address from codes join rooms on rooms.id = room_id join nodes on nodes.id = owner
         where code = $1`,
        [code],
      );
      return nodes.find(({ url }) => url === `${row?.address}/`)!;
    },
    dispose: () => Promise.all([nginx.dispose(), stopNodes()]),
  };
}
