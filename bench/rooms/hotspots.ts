import { readFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { basename } from 'node:path';
import { percent, printTable } from '../figures';

const ROWS = 25;
/** The profiler takes a thread that is blocked for a busy one. */
const RESTS = ['(idle)'];

/** Prints where a CPU profile's time went: in each function itself, and with all that it called. */
export function printHotspots(path: string): void {
  const { nodes } = JSON.parse(readFileSync(path, 'utf8')) as Profiler.Profile;
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const own = new Map<string, number>();
  const total = new Map<string, number>();

  const visit = (node: Profiler.ProfileNode | undefined, callers: readonly string[]): number => {
    if (!node || RESTS.includes(node.callFrame.functionName)) return 0;
    const { functionName, url, lineNumber } = node.callFrame;
    const name = `${functionName || '(anonymous)'}${url && ` ${basename(url)}:${lineNumber + 1}`}`;
    const { hitCount = 0, children = [] } = node;
    const hits = children.reduce((sum, id) => sum + visit(byId.get(id), [...callers, name]), hitCount);
    own.set(name, (own.get(name) ?? 0) + hitCount);
    if (!callers.includes(name)) total.set(name, (total.get(name) ?? 0) + hits);
    return hits;
  };
  const busy = visit(nodes[0], []);

  const top = (hits: Map<string, number>): [string, number][] =>
    [...hits].sort(([, one], [, other]) => other - one).slice(0, ROWS);
  const rowsOf = (hits: Map<string, number>): Record<string, string>[] =>
    top(hits).map(([name, count]) => ({ Share: percent(count / busy), Function: name }));
  printTable(`${path}: the main thread's busy time, in each function itself`, rowsOf(own));
  printTable('With all that it calls', rowsOf(total));
}
