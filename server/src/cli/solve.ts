import { once } from 'node:events';
import { MAX_GRID_SIDE, NOTATIONS, type GridLayout } from '@gridhall/shared/formats/grid/reading';
import type { Direction } from '@gridhall/shared/grid/direction';
import type { Language } from '@gridhall/shared/letters/language';
import { finderIn, MAX_SOLVER_WORDS, solveList } from '@gridhall/shared/wordsearch/solve';
import { Option, type Command } from 'commander';
import { WORD_MISSING } from './exit-codes';
import { inputName } from './input';
import { SOLVE_WORDING } from './input-refusals';
import { printNotices } from './notices';
import { directionsOption, languageOption, numberUpTo } from './options';
import { firstFew, quoted } from './phrases';
import { solutionAsJson, solutionAsText } from './solve-report';
import { orComplain, UsageError } from './usage-error';
import { addListOptions, readWords, toListChoices, type ListOptions } from './word-list';

interface SolveOptions extends ListOptions, Partial<GridLayout> {
  readonly origin: '0' | '1';
  readonly directions?: readonly Direction[];
  readonly lang?: Language;
  readonly json?: boolean;
  readonly leftover?: boolean;
  readonly rows?: number;
}

const BATCH_LENGTH = 65536;

const EXAMPLES = `
A grid is rows of letters or of character codes, up to 1000x1000: spaced or not,
CSV, .xlsx, a ruled table, an array from a program, or an .ipuz file.
Positions are (row,column). Exits with 1 if a word is not found, and 2 on
bad input.

Examples:
  gridhall solve grid.txt words.txt
  gridhall solve puzzle.txt --directions E,S --leftover
  echo alfabeto,vacio | gridhall solve codes.txt - --origin 0 --json`;

export function addSolveCommand(program: Command): void {
  const command = program
    .command('solve')
    .description('find every occurrence of some words in a grid')
    .argument('<grid>', 'the grid\'s file, or "-" for standard input')
    .argument('[words]', "the word list's file, if the grid's file doesn't hold the words")
    .addOption(
      new Option('--origin <n>', 'the number of the first row and column').choices(['0', '1']).default('1'),
    )
    .addOption(directionsOption('the ways that words may read, such as E,S,SE (default: all eight)'))
    .addOption(languageOption("the words' language, for its upper and lower case (default: inferred)"))
    .option('--leftover', 'also give the letters that no word uses')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', EXAMPLES)
    .action(solve);
  addGridOptions(command);
  addListOptions(command);
}

function addGridOptions(command: Command): void {
  const options = [
    new Option('--notation <kind>', 'whether cells are letters, or codes such as 97 for "a"').choices(
      NOTATIONS,
    ),
    new Option('--row-labels', 'each row starts with its number'),
    new Option('--no-row-labels', 'the first column is part of the grid'),
    new Option('--column-labels', 'the first row numbers the columns'),
    new Option('--no-column-labels', 'the first row is part of the grid'),
    new Option('--rows <n>', 'the grid ends after this many lines, and words follow').argParser(
      numberUpTo(MAX_GRID_SIDE),
    ),
  ];
  for (const option of options)
    command.addOption(option.helpGroup('Reading the grid (guessed unless given):'));
}

async function solve(gridPath: string, wordsPath: string | undefined, options: SolveOptions): Promise<void> {
  if (gridPath === '-' && wordsPath === '-') {
    throw new UsageError('only one of the grid and the words can come from standard input');
  }
  const listOptions: ListOptions = {
    ...options,
    maxWords: MAX_SOLVER_WORDS,
    // "papa" and "papá" are two words to look for.
    lettering: { language: options.lang ?? 'und', keepAccents: true },
  };
  const { openGrid } = await import('./grid-file');
  const { grid, words } = await openGrid(gridPath, {
    ...options,
    list: wordsPath === undefined ? toListChoices(listOptions) : null,
  });
  const list =
    wordsPath === undefined
      ? words
      : await readWords(wordsPath, { ...listOptions, findInGrid: finderIn(grid) });
  if (!list) throw new UsageError(`${inputName(gridPath)} holds no words; name a word list after it`);

  const language = options.lang ?? list.language;
  const solution = orComplain(
    solveList(grid, list.entries, { directions: options.directions, language }),
    SOLVE_WORDING,
  );
  printNotices();

  const missing = solution.words.filter(({ matches }) => matches.length === 0);
  if (missing.length > 0) process.exitCode = WORD_MISSING;
  const report = options.json ? solutionAsJson : solutionAsText;
  await print(report(grid, solution, { origin: Number(options.origin), leftover: options.leftover }));
  if (missing.length > 0) {
    console.error(
      `Not found, ${missing.length} of ${list.entries.length}: ${firstFew(missing, ({ label }) => quoted(label))}.`,
    );
  }
}

/** In batches and at the reader's pace: millions of matches are more than one string can hold. */
async function print(pieces: Iterable<string>): Promise<void> {
  let batch = '';
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    if (!process.stdout.write(batch)) await once(process.stdout, 'drain');
    batch = '';
  }
  process.stdout.write(batch);
}
