import { TestServer } from '../../e2e/support/server';

export interface Plan {
  readonly runs: number;
  readonly program?: string;
}

/** Each trial has a new server, so that its figures include starting the worker threads. */
export async function trials<Value>(
  plan: Plan,
  trial: (server: TestServer) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  while (values.length < plan.runs) {
    const server = new TestServer();
    server.program = plan.program;
    const kill = (): void => void server.kill();
    process.once('exit', kill);
    try {
      values.push(await trial(await server.start()));
    } finally {
      process.off('exit', kill);
      await server.dispose();
    }
  }
  return values;
}

export async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}
