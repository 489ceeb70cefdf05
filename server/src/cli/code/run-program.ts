import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { MAX_OUTPUT } from '@gridhall/shared/tasks/judge';
import { quoted } from '../phrases';
import { UsageError } from '../usage-error';

export type Fault =
  | { readonly kind: 'crash'; readonly signal: string | null; readonly status: number | null }
  | { readonly kind: 'hang'; readonly seconds: number }
  | { readonly kind: 'flood'; readonly max: number };

export interface ProgramRun {
  readonly output: string;
  /** The end of what it wrote to standard error. */
  readonly errors: string;
  readonly fault: Fault | null;
}

const ERRORS_KEPT = 1500;
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A group of its own lets a program be stopped along with whatever it started. */
const HAS_GROUPS = process.platform !== 'win32';

/** Runs a program as it is named, with no shell. */
export async function runProgram(
  [file = '', ...args]: string[],
  input: string,
  seconds: number,
): Promise<ProgramRun> {
  if (file === '') throw new UsageError("the program's name is empty");
  const child = spawn(file, args, { detached: HAS_GROUPS });
  await once(child, 'spawn').catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(whyNotStarted(file, error));
  });

  let [output, errors] = ['', ''];
  let fault: Fault | null = null;
  function killAll(): void {
    try {
      process.kill((HAS_GROUPS ? -1 : 1) * Number(child.pid), 'SIGKILL');
    } catch {
      // Nothing of it is left.
    }
  }
  function stop(reason: Fault): void {
    fault ??= reason;
    killAll();
    child.stdout.destroy();
    child.stderr.destroy();
  }
  function giveUp(signal: NodeJS.Signals): void {
    killAll();
    process.kill(process.pid, signal);
  }

  const timer = setTimeout(() => stop({ kind: 'hang', seconds }), 1000 * seconds);
  for (const signal of ENDING_SIGNALS) process.once(signal, giveUp);
  child.once('exit', killAll);
  child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
    output += chunk;
    if (output.length > MAX_OUTPUT) stop({ kind: 'flood', max: MAX_OUTPUT });
  });
  child.stderr
    .setEncoding('utf8')
    .on('data', (chunk: string) => (errors = (errors + chunk).slice(-ERRORS_KEPT)));
  // A program may end without reading all its input.
  child.stdin.on('error', () => undefined).end(input);

  await once(child, 'close');
  clearTimeout(timer);
  for (const signal of ENDING_SIGNALS) process.off(signal, giveUp);
  const { exitCode: status, signalCode: signal } = child;
  return { output, errors, fault: fault ?? (status === 0 ? null : { kind: 'crash', signal, status }) };
}

function whyNotStarted(file: string, { code, message }: NodeJS.ErrnoException): string {
  const name = quoted(file);
  if (/\.py$/.test(file)) return `${name} can't be run by itself; write: python3 ${file}`;
  if (/\.(c|cc|cpp|java)$/.test(file))
    return `${name} is source code; compile it, and name the program that comes of that`;
  if (code === 'EACCES') return `${name} isn't a program that you may run`;
  if (code !== 'ENOENT') return `${name} didn't start: ${message}`;
  if (file.includes(' ')) return `there is no program ${name}; write its words without quotes round them all`;
  return `there is no program ${name}${/[\\/]/.test(file) ? '' : `; if it is in this folder, write ./${file}`}`;
}
