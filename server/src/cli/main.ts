#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json';
import { addBackupCommands } from './backup';
import { addCodeCommand } from './code/command';
import { BAD_USAGE } from './exit-codes';
import { addMakeCommand } from './make/command';
import { addMenuCommand } from './menu';
import { addServeCommand } from './serve';
import { addSolveCommand } from './solve';
import { addTrapsCommand } from './traps';
import { UsageError } from './usage-error';

function complain(message: string): void {
  const line = message.replace(/^error: /, '').replace(/\s*[\r\n]\s*/g, ' ');
  process.stderr.write(`gridhall: ${line.trim()}\n`);
}

// A reader that has seen enough, as `head` has, closes the pipe. That is no fault.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    if (stream === process.stdout) process.exit();
  });
}

// An empty variable, as a compose file or a service's settings often leave one, counts as not set.
for (const [name, value] of Object.entries(process.env)) {
  if (value === '' && /^(GRIDHALL_|PORT$|DATABASE_URL$)/.test(name))
    Reflect.deleteProperty(process.env, name);
}

// Commands inherit these settings, so they come first.
const program = new Command('gridhall')
  .description(manifest.description)
  .version(manifest.version)
  .configureOutput({ outputError: complain })
  .exitOverride();

addServeCommand(program);
addMakeCommand(program);
addSolveCommand(program);
addMenuCommand(program);
addTrapsCommand(program);
addCodeCommand(program);
addBackupCommands(program);

/** PowerShell can drop the `--` of `npm start -- --port 80`. npm then keeps the flag, and leaves a variable behind. */
function refuseSwallowedFlags({ options }: Command): void {
  if (process.env.npm_lifecycle_event !== 'start') return;
  const swallowed = options.find(
    (option) => `npm_config_${option.name().replaceAll('-', '_')}` in process.env,
  );
  if (!swallowed) return;
  const flag = `--${swallowed.name()}`;
  throw new UsageError(
    `npm kept ${flag} for itself. Write npm start -- ${flag} …, and in PowerShell npm start '--' ${flag} …`,
  );
}

// Otherwise a mistyped command would be taken for an argument of the default one.
program.hook('preSubcommand', (_, command) => {
  refuseSwallowedFlags(command);
  const [first] = program.args;
  if (first === undefined || first.startsWith('-') || first === command.name()) return;
  const names = program.commands.map((known) => known.name());
  throw new UsageError(`unknown command '${first}'; use one of ${names.join(', ')}`);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has already spoken. It throws after --help and --version too.
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else if (error instanceof UsageError) {
    complain(error.message);
    process.exitCode = BAD_USAGE;
  } else {
    throw error;
  }
}
