import { accept, refuse, type Result } from '../../core/result';
import { MAX_WORDS } from '../../wordsearch/limits';
import { candidatesOf, isGarbled } from './candidates';
import { foldedLetters, languageOf, mergeDuplicates } from './entries';
import { readTable } from './read-table';
import type { ListChoices, ListReading, ListRefusal } from './reading';

/** Reads a list as a table, and takes its words as the table's roles stand. */
export function readList(text: string, choices: ListChoices = {}): Result<ListReading, ListRefusal> {
  const reading = readTable(text, choices);
  if (!reading.ok) return reading;
  const { table } = reading.value;
  const { candidates, skipped } = candidatesOf(table);
  const garbled = candidates.find(isGarbled);
  if (garbled) return refuse({ code: 'garbled-text', line: garbled.row.line, text: garbled.entry.label });

  const language = languageOf(table, candidates);
  const { lettering = { language, keepAccents: false }, maxWords: max = MAX_WORDS } = choices;
  const merging = mergeDuplicates(candidates, lettering, max);
  const entries = merging.kept.map(({ entry }) => entry);
  if (entries.length === 0) return refuse({ code: 'no-words' });
  if (entries.length > max) {
    const count = candidates.length - merging.merged.length - merging.skipped.length;
    return refuse({ code: 'too-many-words', count, max });
  }
  return accept({
    ...reading.value,
    entries,
    title: table.title,
    language,
    merged: merging.merged.map(({ entry }) => entry.label),
    shortened: merging.kept.filter(({ isClueShortened }) => isClueShortened).map(({ entry }) => entry.label),
    folded: foldedLetters(entries, lettering),
    skipped: [...skipped, ...merging.skipped].sort((one, other) => one.line - other.line),
  });
}
