import {
  accentedWords,
  isLegacyEncoding,
  type FileChoices,
  type FileText,
} from '@gridhall/shared/formats/file';
import type { GridReading } from '@gridhall/shared/formats/grid/reading';
import type { ListReading, Separator, Skipped, SkipReason } from '@gridhall/shared/formats/list/reading';
import type { Doubt } from '@gridhall/shared/formats/list/table';
import { MAX_CLUE_LENGTH } from '@gridhall/shared/wordsearch/limits';
import { counted, firstFew, quoted } from './phrases';

const SEPARATOR_NAMES: Readonly<Record<Separator, string>> = {
  tab: 'split at tabs',
  comma: 'split at commas',
  semicolon: 'split at semicolons',
  bar: 'split at bars',
  dash: 'split at a dash',
  colon: 'split at a colon',
  equals: 'split at an equals sign',
  brackets: 'split at brackets',
  gap: 'split at wide gaps',
  space: 'split at spaces',
  none: 'one a line',
};

const SKIP_NAMES: Readonly<Record<SkipReason, string>> = {
  comment: 'as a comment',
  heading: 'as a heading',
  'beside-grid': 'beside the grid',
  header: 'as a header',
  'unused-column': 'in an unused column',
  'no-word': 'with nothing in the word column',
  'no-letters': 'with no letters',
  'too-long': 'as too long for a word',
  'duplicate-clue': 'as a second clue for a word',
};

const DOUBTS: Readonly<Record<Doubt, string>> = {
  'word-bank':
    'Its columns look alike. --word-column all makes them all words, and --word-column 1 makes one of the others clues.',
  columns: 'Other columns could be the words or the clues. --word-column and --clue-column choose.',
  header: 'Its first row may be a word and not a header. --no-header keeps it.',
};

/** A file's name, with how it was opened unless it was plain UTF-8. */
export function describeSource(name: string, { encoding, sheet, sheets = [] }: FileText): string {
  if (sheet === undefined) return encoding === 'UTF-8' ? name : `${name} (${encoding})`;
  const others = sheets.filter((other) => other !== sheet);
  return `${name} (sheet ${quoted(sheet)}${others.length > 0 ? `, not ${firstFew(others, quoted)}` : ''})`;
}

/** The flag that would have opened a file otherwise, where that was a guess. */
export function describeOpening(file: FileText, chosen: FileChoices): string[] {
  if (chosen.sheet === undefined && (file.sheets?.length ?? 0) > 1) return ['--sheet chooses another sheet.'];
  if (chosen.encoding !== undefined || !isLegacyEncoding(file)) return [];
  const words = firstFew(accentedWords(file.text), quoted);
  return [`Its encoding is a guess. If these are misspelt, name another with --encoding: ${words}.`];
}

/** What was understood, and then whatever was changed or left out, a line each. */
export function describeList(name: string, reading: ListReading): string[] {
  const { entries, title, merged, shortened, folded, skipped, doubts, table } = reading;
  const { separator, wordColumn, clueColumn } = reading.choices;
  const guesses = reading.isStructured ? [] : [SEPARATOR_NAMES[separator]];
  const worded = table.roles.flatMap((role, column) => (role === 'word' ? [column + 1] : []));
  if (wordColumn !== 'all' && separator !== 'none')
    guesses.push(`words in column${worded.length > 1 ? 's' : ''} ${worded.join(' and ')}`);
  if (clueColumn !== null) guesses.push(`clues in column ${clueColumn + 1}`);
  if (title !== '') guesses.push(`title ${quoted(title)}`);

  const line = (lead: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`${lead}: ${firstFew(items, String)}.`] : [];
  return [
    `Read ${counted(entries.length, 'word')} from ${name}: ${guesses.join(', ')}.`,
    ...doubts.map((doubt) => DOUBTS[doubt]),
    ...describeSkipped(skipped),
    ...line('Merged as duplicates', merged.map(quoted)),
    ...line(
      'Spelt without their annotations',
      entries.flatMap(({ label, gridText }) => (gridText ? `${quoted(label)} as ${quoted(gridText)}` : [])),
    ),
    ...line(
      'Kept their accents, to tell them from other words',
      entries.flatMap(({ label, keepAccents }) => (keepAccents ? quoted(label) : [])),
    ),
    ...(folded.length > 0
      ? [
          `The language is unknown, so these letters lose their accents: ${folded.join(' ')}. --lang or --keep-accents keeps them.`,
        ]
      : []),
    ...line(`Shortened to ${MAX_CLUE_LENGTH} characters, the clues for`, shortened.map(quoted)),
  ];
}

export function describeGrid(name: string, { size, title, words, skipped, choices }: GridReading): string[] {
  const guesses = [choices.notation === 'codes' ? 'character codes' : 'letters'];
  if (choices.rowLabels) guesses.push('rows labelled');
  if (choices.columnLabels) guesses.push('columns labelled');
  if (title !== '' && title !== words?.title) guesses.push(`title ${quoted(title)}`);
  return [
    `Read a grid of ${counted(size.rows, 'row')} and ${counted(size.cols, 'column')} from ${name}: ${guesses.join(', ')}.`,
    ...describeSkipped(skipped),
    ...(words ? describeList(name, words) : []),
  ];
}

function describeSkipped(skipped: readonly Skipped[]): string[] {
  return Object.entries(SKIP_NAMES).flatMap(([reason, wording]) => {
    const items = skipped.filter((item) => item.reason === reason);
    const shown = firstFew(items, ({ text, line }) => `${quoted(text)} (line ${line})`);
    return items.length > 0 ? `Left out ${wording}: ${shown}.` : [];
  });
}
