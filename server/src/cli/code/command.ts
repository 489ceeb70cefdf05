import { STARTER_FILES, type StarterLanguage } from '@gridhall/shared/tasks/starters';
import { Option, type Command } from 'commander';
import { numberUpTo } from '../options';

export interface CodeOptions {
  readonly seed?: string;
  readonly json?: boolean;
  readonly input?: boolean;
  readonly starter?: StarterLanguage;
  readonly link?: string;
  readonly source?: string;
  readonly contest?: boolean;
  readonly seconds: number;
}

const EXAMPLES = `
The program reads the cases from standard input, and prints one line for each.
Exits with 0 if it passes, 1 if it doesn't, and 2 for bad usage.

Examples:
  gridhall code
  gridhall code score
  gridhall code score --starter cpp > main.cpp
  gridhall code score -- ./a.out
  gridhall code score --seed 7 -- python3 main.py`;

export function addCodeCommand(program: Command): void {
  program
    .command('code')
    .description('check your own program on a 2D-array task')
    .usage('[task] [options] [-- program…]')
    .argument('[task]', 'alone, prints its statement (default: list the tasks)')
    .argument('[program...]', 'what to run, after --')
    .addOption(
      new Option('--seed <text>', 'the same seed gives the same cases (default: random)').conflicts('link'),
    )
    .option('--json', 'print the result as JSON')
    .addOption(new Option('--input', 'print the cases, and run nothing').conflicts('json'))
    .addOption(
      new Option('--starter <language>', 'print a program to start from')
        .choices(Object.keys(STARTER_FILES))
        .conflicts(['input', 'json', 'link']),
    )
    .option('--link <url>', "hand in the output, with the link from the task's page")
    .option('--source <file>', 'with --link: send your code too, for your lecturer to read')
    .option('--contest', 'with --link: make this your one entry in the contest')
    .option('--seconds <n>', 'how long the program may run', numberUpTo(600), 10)
    .addHelpText('after', EXAMPLES)
    .action(async (task: string | undefined, words: string[], options: CodeOptions) => {
      const { runCode } = await import('./code');
      await runCode(task, words, options);
    });
}
