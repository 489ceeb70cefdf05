import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Level } from 'pino';
import { keepHeapSmall } from '../heap';
import { DEFAULT_LIMITS, type Limits } from '../limits';
import { addDatabaseFlags, type DatabaseFlags } from './database-flags';
import { UsageError } from './usage-error';

export interface ServeFlags extends DatabaseFlags {
  readonly port: number;
  readonly host?: string;
  readonly publicUrl?: string;
  readonly advertise?: string;
  readonly trustProxy?: number;
  readonly password?: string;
  readonly keepDays?: number;
  readonly metrics?: boolean;
  readonly logLevel: Level;
  readonly limit?: Partial<Limits>;
}

const MAX_PORT = 65_535;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a number from 0 to ${MAX_PORT}.`);
}

function parseUrl(text: string, example: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && ['http:', 'https:'].includes(url.protocol)) return url;
  throw new InvalidArgumentError(`Give a whole address, such as ${example}.`);
}

function parsePublicUrl(text: string): string {
  const { origin, pathname } = parseUrl(text, 'https://games.example.org');
  return `${origin}${pathname.replace(/\/?$/, '/')}`;
}

function parsePositive(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0.');
}

/** A switch that takes a value, so that a variable set to "false" doesn't turn it on. */
function parseSwitch(text: string): boolean {
  if (/^(true|1|false|0)$/i.test(text)) return /^(true|1)$/i.test(text);
  throw new InvalidArgumentError('Give true or false.');
}

function parseProxies(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : Number(parseSwitch(text));
}

function parseLimits(text: string, earlier: Partial<Limits> = {}): Partial<Limits> {
  const pairs = text.split(',').map((pair) => {
    const [name = '', value = ''] = pair.trim().split('=');
    if (Object.hasOwn(DEFAULT_LIMITS, name)) return [name, parsePositive(value)] as const;
    throw new InvalidArgumentError(`The limits are ${Object.keys(DEFAULT_LIMITS).join(', ')}.`);
  });
  return { ...earlier, ...Object.fromEntries(pairs) };
}

/** An option whose variable is named after it. */
function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`GRIDHALL_${option.name().replaceAll('-', '_').toUpperCase()}`);
}

export function addServeCommand(program: Command): void {
  const serve = program
    .command('serve', { isDefault: true })
    .description('run the game server (the default)')
    .allowExcessArguments();
  const options = [
    setting('--port <number>', 'the port to listen on').env('PORT').default(3000).argParser(parsePort),
    setting('--host <address>', 'the address to listen on (default: all)'),
    setting('--public-url <url>', 'the address to put in invitations').argParser(parsePublicUrl),
    setting('--trust-proxy [count]', 'believe X-Forwarded-For from this many proxies')
      .preset('1')
      .argParser(parseProxies),
    setting('--password <text>', 'ask for this before making a room'),
    setting('--keep-days <days>', 'delete rooms that nobody has opened for this long').argParser(
      parsePositive,
    ),
    setting('--advertise <url>', 'the address at which other nodes reach this one').argParser(
      (text) => parseUrl(text, 'http://10.0.0.5:3000').origin,
    ),
    setting('--metrics [true|false]', 'serve Prometheus metrics at /metrics')
      .preset('true')
      .argParser(parseSwitch),
    setting('--log-level <level>', 'how much to log').choices(['error', 'warn', 'info']).default('warn'),
    setting('--limit <name=number>', `change a limit: ${Object.keys(DEFAULT_LIMITS).join(', ')}`).argParser(
      parseLimits,
    ),
  ];
  for (const option of options) serve.addOption(option);
  addDatabaseFlags(serve).action(async (flags: ServeFlags) => {
    if (serve.args[0]) throw new UsageError(`unexpected '${serve.args[0]}'; a command goes before its flags`);
    keepHeapSmall();
    const { runServer } = await import('./run-server');
    await runServer(flags);
  });
}
