// Measures the packer and the crossword maker beside their peers, the solver, and par. docs/running/performance.md gives the method.
import { existsSync } from 'node:fs';
import { Argument, program } from 'commander';
import { countUpTo, HARDWARE, type Results } from './figures';
import { crosswords } from './puzzles/crosswords';
import { packing, type PackingOptions } from './puzzles/packing';
import { solving } from './puzzles/solving';
import { boards, par } from './puzzles/traps';

const USUAL = { packing, crosswords, solving, par };
const PARTS: Readonly<Record<string, (options: PackingOptions) => Results>> = { ...USUAL, boards };

program
  .name('npm run bench:puzzles --')
  .addArgument(new Argument('[parts...]', 'what to run, if not all but "boards"').choices(Object.keys(PARTS)))
  .option('--words <file>', 'the words to draw lists from', '/usr/share/dict/american-english')
  .option('--lists <count>', 'how many lists for each side and load', countUpTo(10_000), 40)
  .option('--seed <text>', 'draw other lists', 'bench')
  .option('--no-peer', 'run only Gridhall')
  .option('--json', 'end with a line of JSON')
  .parse();

const options = program.opts<PackingOptions & { json?: boolean }>();
const asked = program.args.length > 0 ? program.args : Object.keys(USUAL);
if (asked.some((part) => part === 'packing' || part === 'crosswords') && !existsSync(options.words))
  program.error(`There is no ${options.words}. Install Debian's wamerican, or name a file with --words.`);

console.log(HARDWARE);
const results = {};
for (const [name, part] of Object.entries(PARTS)) {
  if (asked.includes(name)) Object.assign(results, part(options));
}
if (options.json) console.log(JSON.stringify(results));
