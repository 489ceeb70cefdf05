import { dequal } from 'dequal';
import type { GenericSchema } from 'valibot';
import { accept, refuse, type Result } from '../../core/result';
import { parseWith } from '../../core/schema';
import { checkDraft } from '../../wordsearch/check-draft';
import { toTitle, type Draft } from '../../wordsearch/draft';
import { draftSchema } from '../../wordsearch/schemas';
import { htmlToText } from '../markup';
import { draftFromStandardFields } from './foreign';
import { draftFromCrossword } from './foreign-crossword';
import type { IpuzRefusal } from './refusal';
import {
  CROSSWORD_KIND,
  crosswordSchema,
  kindSchema,
  OWN_FIELD,
  OWN_FORMAT,
  WORD_SEARCH_KIND,
  wordSearchSchema,
  type CrosswordFile,
  type WordSearchFile,
} from './schema';
import { writeIpuz } from './write';

export function readIpuz(text: string): Result<Draft, IpuzRefusal> {
  const json = parseJson(text);
  const header = parseWith(kindSchema, json);
  if (!header.ok) return refuse({ code: 'not-ipuz' });
  const isOf = (wanted: string): boolean =>
    header.value.kind.some((kind) =>
      `${kind.replace(/^https:/, 'http:').split('#')[0]}/`.startsWith(`${wanted}/`),
    );
  if (isOf(WORD_SEARCH_KIND)) return readAs(wordSearchSchema, json, draftFromStandardFields);
  if (isOf(CROSSWORD_KIND)) return readAs(crosswordSchema, json, draftFromCrossword);
  return refuse({ code: 'not-a-word-search' });
}

function readAs<File extends WordSearchFile | CrosswordFile>(
  schema: GenericSchema<unknown, File>,
  json: unknown,
  fromStandardFields: (file: File) => Result<Draft, IpuzRefusal>,
): Result<Draft, IpuzRefusal> {
  const parsed = parseWith(schema, json);
  if (!parsed.ok) return parsed;
  const file = { ...parsed.value, title: toTitle(htmlToText(parsed.value.title)) };
  const own = file[OWN_FIELD];
  if (!own) return fromStandardFields(file);
  const saved = savedDraft(own);
  if (!saved.ok) return saved;
  // Another program may have edited the puzzle and kept our field. What it shows is what counts.
  const written = parseWith(schema, JSON.parse(writeIpuz(saved.value)));
  const shown = (one: File): unknown => [one.puzzle, one.solution, 'clues' in one && one.clues];
  return written.ok && dequal(shown(written.value), shown(file))
    ? accept({ ...saved.value, title: file.title })
    : fromStandardFields(file);
}

/** Version 1 of ipuz wraps its JSON in a call. */
function parseJson(text: string): unknown {
  const trimmed = text.trim();
  try {
    return JSON.parse(/^ipuz\s*\((.*)\);?$/s.exec(trimmed)?.[1] ?? trimmed);
  } catch {
    return undefined;
  }
}

function savedDraft({ format, draft }: { format: number; draft?: unknown }): Result<Draft, IpuzRefusal> {
  if (format > OWN_FORMAT) return refuse({ code: 'newer-format', format });
  const parsed = parseWith(draftSchema, draft);
  if (!parsed.ok) return parsed;
  const checked = checkDraft(parsed.value);
  return checked.ok ? checked : refuse({ code: 'damaged-draft', fault: checked.refusal });
}
