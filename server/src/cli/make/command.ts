import { INTERFACE_LANGUAGES } from '@gridhall/shared/core/languages';
import { extname } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { LIST_STYLES, MAX_COPIES, PAPERS, type SheetOptions } from '@gridhall/shared/formats/sheet/options';
import type { Size } from '@gridhall/shared/grid/cell';
import type { Direction } from '@gridhall/shared/grid/direction';
import type { Language } from '@gridhall/shared/letters/language';
import { tidyText } from '@gridhall/shared/letters/text';
import { DIFFICULTIES, SHAPES, type Difficulty, type Shape } from '@gridhall/shared/wordsearch/draft';
import {
  MAX_MESSAGE_LENGTH,
  MAX_SIDE,
  MAX_TITLE_LENGTH,
  MIN_SIDE,
  MAX_WORDS,
} from '@gridhall/shared/wordsearch/limits';
import { directionsOption, languageOption, numberUpTo, seedOption } from '../options';
import { addListOptions, type ListOptions } from '../word-list';

const FORMATS = ['pdf', 'svg', 'ipuz', 'txt'] as const;

export interface Output {
  readonly path: string;
  readonly format: (typeof FORMATS)[number];
}

export interface MakeOptions extends ListOptions {
  readonly crossword?: boolean;
  readonly wordBank?: boolean;
  readonly size: Size | 'auto' | 'smallest';
  readonly shape: Exclude<Shape, 'custom'>;
  readonly difficulty?: Difficulty;
  readonly directions?: readonly Direction[];
  readonly lang?: Language;
  readonly keepAccents?: boolean;
  readonly lowerCase?: boolean;
  readonly title?: string;
  readonly message?: string;
  readonly bonus?: readonly string[];
  readonly pick?: number;
  readonly seed?: string;
  readonly out?: Output;
  readonly json?: boolean;
  readonly key?: boolean;
  readonly paper: SheetOptions['paper'];
  readonly list: SheetOptions['list'];
  readonly largePrint?: boolean;
  readonly nameLine: boolean;
  readonly sheetLang?: SheetOptions['language'];
  readonly copies: number;
}

const EXAMPLES = `
Examples:
  gridhall make words.txt
  gridhall make words.txt --difficulty easy --size 12 --out puzzle.pdf
  gridhall make vocabulary.xlsx --list clues --copies 30 --out class.pdf
  gridhall make vocabulary.xlsx --crossword --out crossword.pdf
  gridhall make palabras.txt --lang es --shape heart --message "te quiero"
  echo "cat, dog, bird" | gridhall make - --size smallest --seed 1 --json

Exits with 0 when every word is placed, 1 when one is not, and 2 on bad input.`;

export function addMakeCommand(program: Command): void {
  const command = program
    .command('make')
    .summary('make a word search or a crossword from a list of words')
    .description('Make a word search or a crossword from a list of words, with or without clues.')
    .argument('<words>', 'a text, CSV, Markdown, JSON, Moodle, .xlsx or .docx file, or - for standard input')
    .addHelpText('after', EXAMPLES)
    .action(async (path: string, options: MakeOptions) => {
      const { make } = await import('./make');
      await make(path, options);
    });
  for (const option of puzzleOptions()) command.addOption(option.helpGroup('The puzzle:'));
  for (const option of outputOptions()) command.addOption(option.helpGroup('Output:'));
  for (const option of sheetOptions()) command.addOption(option.helpGroup('The sheet (.pdf and .svg):'));
  addListOptions(command);
}

function puzzleOptions(): Option[] {
  return [
    new Option('--crossword', 'make a crossword in place of a word search').conflicts([
      'shape',
      'difficulty',
      'directions',
      'message',
      'bonus',
    ]),
    new Option('--size <size>', 'ROWSxCOLS, N for a square, "smallest", or "auto" for a comfortable fit')
      .argParser(parseSize)
      .default('auto'),
    new Option('--shape <name>', 'the outline of the grid')
      .choices(SHAPES.filter((shape) => shape !== 'custom'))
      .default('rectangle'),
    new Option('--difficulty <name>', 'a preset for directions and filler').choices(DIFFICULTIES),
    directionsOption('the ways that words may read, such as E,S,SE (default: all eight, or the preset)'),
    languageOption('the language of the words (default: inferred)'),
    new Option('--keep-accents', 'put é in the grid as É, not E'),
    new Option('--lower-case', 'show the grid in lower case'),
    new Option('--title <text>', "the title (default: the list's own)").argParser(textUpTo(MAX_TITLE_LENGTH)),
    new Option('--message <text>', 'a secret message for the unused cells').argParser(
      textUpTo(MAX_MESSAGE_LENGTH),
    ),
    new Option('--bonus <words>', 'words to hide without listing them, with commas between').argParser(
      addWords,
    ),
    new Option('--pick <n>', 'take so many words at random from a longer list').argParser(
      numberUpTo(MAX_WORDS),
    ),
    seedOption(),
  ];
}

function outputOptions(): Option[] {
  return [
    new Option('--out <file>', 'write a .pdf, .svg, .ipuz or .txt file').argParser(parseOutput),
    new Option('--json', 'print the grid and where each word is, as JSON'),
    new Option('--key', 'give the answer key in place of the puzzle (text and .svg)'),
    new Option('--no-key', 'leave the answer key out of a .pdf'),
    new Option('--copies <n>', `a class set of up to ${MAX_COPIES} different grids (.pdf)`)
      .argParser(numberUpTo(MAX_COPIES))
      .default(1),
  ];
}

function sheetOptions(): Option[] {
  return [
    new Option('--paper <size>', 'the paper').choices(PAPERS).default('a4'),
    new Option('--list <what>', 'what to list under the grid').choices(LIST_STYLES).default('words'),
    new Option('--word-bank', "list a crossword's answers under its clues"),
    new Option('--large-print', '18-point text and larger letters'),
    new Option('--no-name-line', 'leave out the lines for a name and the date'),
    new Option(
      '--sheet-lang <code>',
      'the language of the instructions (default: es for Spanish words, else en)',
    ).choices(INTERFACE_LANGUAGES),
  ];
}

function parseSize(text: string): MakeOptions['size'] {
  if (text === 'auto' || text === 'smallest') return text;
  const [, rows, cols = rows] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  if (rows === undefined) throw new InvalidArgumentError('Give ROWSxCOLS, one number, "smallest" or "auto".');
  const size = { rows: Number(rows), cols: Number(cols) };
  if (Object.values(size).some((side) => side < MIN_SIDE || side > MAX_SIDE)) {
    throw new InvalidArgumentError(`Each side must be from ${MIN_SIDE} to ${MAX_SIDE}.`);
  }
  return size;
}

function parseOutput(path: string): Output {
  const format = FORMATS.find((name) => extname(path).toLowerCase() === `.${name}`);
  if (!format) throw new InvalidArgumentError('The name must end in .pdf, .svg, .ipuz or .txt.');
  return { path, format };
}

function textUpTo(maxLength: number): (text: string) => string {
  return (text) => {
    const tidy = tidyText(text);
    if (tidy.length > maxLength) throw new InvalidArgumentError(`The limit is ${maxLength} characters.`);
    return tidy;
  };
}

function addWords(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',').map(tidyText).filter(Boolean)];
}
