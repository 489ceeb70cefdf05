import { decodeXML } from 'entities/decode';
import { XMLParser } from 'fast-xml-parser';
import { htmlToText } from '../markup';
import type { Row } from './reading';

type Fields = Readonly<Record<string, unknown>>;

/** The rows of a file that names its own fields. */
export interface Records {
  readonly title: string;
  readonly rows: readonly Row[];
}

const MAX_DEPTH = 4;
const MAX_KEYS = 100;

/** A JSON list or a Moodle glossary; null for any other text. */
export function readRecords(text: string): Records | null {
  const start = text.trimStart().slice(0, 500);
  try {
    if (start.startsWith('<') && start.includes('<GLOSSARY')) return glossaryRecords(text);
    return /^[[{]/.test(start) ? jsonRecords(parseJson(text.trim())) : null;
  } catch {
    return null;
  }
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function toRows(table: readonly (readonly string[])[], hasHeader: boolean): Row[] {
  return table.map((fields, index) => ({
    line: hasHeader ? index : index + 1,
    text: fields.join('\t'),
    fields,
    marked: false,
    isHeader: hasHeader && index === 0,
  }));
}

function glossaryRecords(xml: string): Records {
  const parser = new XMLParser({
    processEntities: false,
    parseTagValue: false,
    isArray: (tag) => tag === 'ENTRY',
  });
  const { INFO: info } = (
    parser.parse(xml) as { GLOSSARY: { INFO: Fields & { ENTRIES?: { ENTRY?: Fields[] } } } }
  ).GLOSSARY;
  const plain = (value: unknown): string => htmlToText(decodeXML(cellOf(value)));
  const entries = (info.ENTRIES?.ENTRY ?? []).map((entry) => [plain(entry.CONCEPT), plain(entry.DEFINITION)]);
  return { title: plain(info.NAME), rows: toRows([['Concept', 'Definition'], ...entries], true) };
}

/** One value, or an object on each line. */
function parseJson(text: string): unknown {
  const isOneEachLine = /^\{.*\}\r?\n\{/.test(text);
  return JSON.parse(isOneEachLine ? `[${text.match(/\S.*/g)?.join(',')}]` : text);
}

function jsonRecords(json: unknown): Records | null {
  const found = listsIn(json, '', MAX_DEPTH);
  const [longest] = found.toSorted((one, other) => other.items.length - one.items.length);
  if (isFields(json) && !longest) {
    // { "cat": "gato" }, or { "cat": { "clue": "purrs" } }
    const pairs = Object.entries(json);
    const items = pairs.map(([word, value]) =>
      isFields(value) ? { word, ...value } : { word, clue: value },
    );
    return { title: '', rows: rowsOfItems(items) };
  }
  if (!longest) return null;
  // A list in several parts, such as one for each unit, is read whole.
  const shapeOf = ([item]: readonly unknown[]): string =>
    isFields(item) ? (Object.keys(item)[0] ?? '') : typeof item;
  const parts = found.filter(({ items }) => shapeOf(items) === shapeOf(longest.items));
  return {
    title: parts.length === 1 ? longest.title : '',
    rows: rowsOfItems(parts.flatMap(({ items }) => items)),
  };
}

/** Every array within some JSON that could be the list, with the title that stands beside it. */
function listsIn(value: unknown, title: string, depth: number): { title: string; items: unknown[] }[] {
  if (depth === 0) return [];
  if (isFields(value)) {
    const own = cellOf(value.title ?? value.name) || title;
    return Object.values(value).flatMap((inner) => listsIn(inner, own, depth - 1));
  }
  if (!Array.isArray(value) || value.length === 0) return [];
  const isGroup = (item: unknown): boolean =>
    isFields(item) &&
    ['words', 'entries', 'cards', 'items', 'vocabulary', 'terms'].some((key) => Array.isArray(item[key]));
  return value.every(isGroup)
    ? value.flatMap((group) => listsIn(group, title, depth))
    : [{ title, items: value }];
}

function rowsOfItems(items: readonly unknown[]): Row[] {
  if (!items.every(isFields))
    return toRows(
      items.map((item) => (Array.isArray(item) ? item : [item]).map(cellOf)),
      false,
    );
  const keys = [...new Set(items.slice(0, 1000).flatMap(Object.keys))].slice(0, MAX_KEYS);
  return toRows([keys, ...items.map((item) => keys.map((key) => cellOf(item[key])))], true);
}

function cellOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(cellOf).filter(Boolean).join('; ');
  if (isFields(value)) return Object.values(value).map(cellOf).find(Boolean) ?? '';
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
