import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import pidusage from 'pidusage';
import type { ProbeRequest } from './probe';

/** This file is bundled into bench/dist. */
export const BENCH_DIST = import.meta.dirname;
/** Another build can be named, to measure it in the same way. */
const GRIDHALL = process.env.GRIDHALL_BUILD ?? join(BENCH_DIST, '../../dist/server/gridhall.js');

export interface Usage {
  /** User and system time, of all its threads. */
  readonly cpuMs: number;
  readonly rssMb: number;
  /** To sockets and files. Only Linux tells, and elsewhere it is NaN. */
  readonly bytesWritten: number;
}

/** A server in a process of its own, on loopback. */
export class ServerProcess {
  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
  ) {}

  /** The server must print its address once it is listening. */
  static async start(args: readonly string[], isProbed = false): Promise<ServerProcess> {
    const probe = isProbed ? ['--import', pathToFileURL(join(BENCH_DIST, 'probe.js')).href] : [];
    const child = spawn(process.execPath, [...probe, ...args], {
      stdio: ['ignore', 'pipe', 'inherit', isProbed ? 'ipc' : 'ignore'],
      env: { NODE_ENV: 'production' },
    });
    const kill = (): void => void child.kill('SIGKILL');
    process.once('exit', kill);
    child.once('exit', () => process.off('exit', kill));
    const port = await new Promise<string>((resolve, reject) => {
      child.stdout?.on('data', (chunk) => {
        const [, found] = /localhost:(\d+)/.exec(String(chunk)) ?? [];
        if (found) resolve(found);
      });
      child.once('exit', () => reject(new Error(`${args[0]} did not start.`)));
    });
    return new ServerProcess(child, `http://127.0.0.1:${port}`);
  }

  /** As the operating system reports it. */
  async usage(): Promise<Usage> {
    const { ctime, memory } = await pidusage(this.child.pid ?? 0);
    const io = process.platform === 'linux' ? readFileSync(`/proc/${this.child.pid}/io`, 'utf8') : '';
    return { cpuMs: ctime, rssMb: memory / 2 ** 20, bytesWritten: Number(/wchar: (\d+)/.exec(io)?.[1]) };
  }

  async probe(request: ProbeRequest): Promise<number> {
    this.child.send(request);
    const [answer] = (await once(this.child, 'message')) as [number];
    return answer;
  }

  async stop(): Promise<void> {
    if (this.child.kill()) await once(this.child, 'exit');
  }
}

/** Beside the build and not in the system's temporary folder, which may be in memory and free to sync. */
export function newDataFolder(): string {
  const folder = mkdtempSync(join(BENCH_DIST, 'data-'));
  process.setMaxListeners(process.getMaxListeners() + 1);
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export interface GridhallOptions {
  readonly data?: string;
  readonly flags?: readonly string[];
  readonly isProbed?: boolean;
}

export function startGridhall({
  data = newDataFolder(),
  flags = [],
  isProbed,
}: GridhallOptions = {}): Promise<ServerProcess> {
  const where = ['--host', '127.0.0.1', '--port', '0', '--data', data];
  return ServerProcess.start([GRIDHALL, 'serve', ...where, ...flags], isProbed);
}

export function startColyseus(): Promise<ServerProcess> {
  return ServerProcess.start([join(BENCH_DIST, 'colyseus-server.js')]);
}
