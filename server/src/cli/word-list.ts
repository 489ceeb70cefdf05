import type { FileChoices } from '@gridhall/shared/formats/file';
import { SEPARATORS, type ListChoices, type ListReading } from '@gridhall/shared/formats/list/reading';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { inputName, openInput } from './input';
import { describeList } from './input-notices';
import { LIST_WORDING } from './input-refusals';
import { note } from './notices';
import { firstFew, quoted } from './phrases';
import { orComplain, UsageError } from './usage-error';

/** The flags of `addListOptions`, and the limit and lettering that a command may add to them. */
export interface ListOptions extends Omit<ListChoices, 'title' | 'clueColumn'>, FileChoices {
  readonly titleLine?: boolean;
  readonly clueColumn?: number | 'none';
}

/** A flag for each guess that reading a word list makes. */
export function addListOptions(command: Command): Command {
  const options = [
    new Option('--sheet <name>', "a workbook's sheet, by its name or its number from 1"),
    new Option('--encoding <name>', "a text file's encoding, such as windows-1250"),
    new Option('--separator <name>', 'what parts the fields of a line').choices(SEPARATORS),
    new Option('--header', 'the first row names the columns'),
    new Option('--no-header', 'no row names the columns'),
    new Option('--title-line', 'the first line is a title'),
    new Option('--no-title-line', 'the first line is not a title'),
    new Option(
      '--word-column <n|all>',
      'the column of words, from 1; "all" makes every field a word',
    ).argParser(columnOr('all')),
    new Option('--clue-column <n|none>', 'the column of clues, from 1').argParser(columnOr('none')),
  ];
  for (const option of options)
    command.addOption(option.helpGroup('Reading the word list (guessed unless given):'));
  return command;
}

function columnOr<Keyword extends string>(keyword: Keyword): (value: string) => number | Keyword {
  return (value) => {
    if (value === keyword) return keyword;
    if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError(`Give a number from 1, or "${keyword}".`);
    return Number(value) - 1;
  };
}

export function toListChoices(options: ListOptions): ListChoices {
  const { separator, header, titleLine, wordColumn, clueColumn, maxWords, lettering, findInGrid } = options;
  return {
    separator,
    header,
    title: titleLine,
    wordColumn,
    clueColumn: clueColumn === 'none' ? null : clueColumn,
    maxWords,
    lettering,
    findInGrid,
  };
}

/** Reads a word list, and notes how it was understood. */
export async function readWords(path: string, options: ListOptions): Promise<ListReading> {
  // Loaded late, so that a server doesn't keep a CSV parser in memory.
  const { readList } = await import('@gridhall/shared/formats/list/read-list');
  const { text, source, hints } = await openInput(path, options);
  const reading = orComplain(readList(text, toListChoices(options)), LIST_WORDING, inputName(path));
  // Lines of text have always been read by the likeliest guess, and scripts rely on that.
  if (reading.isStructured && reading.doubts.length > 0) {
    const columns = firstFew(
      reading.columns.map(({ name, sample }, index) => `${index + 1} ${quoted(name || (sample[0] ?? ''))}`),
      String,
    );
    throw new UsageError(
      `${inputName(path)}: any of its columns could be the words (${columns}); choose with --word-column and --clue-column`,
    );
  }
  note(...describeList(source, reading), ...hints);
  return reading;
}
