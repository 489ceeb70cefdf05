import { readdirSync, readFileSync } from 'node:fs';
import { parseWith } from '@gridhall/shared/core/schema';
import { readBoard, writeBoard } from '@gridhall/shared/formats/board';
import { readGrid } from '@gridhall/shared/formats/grid/read-grid';
import { readIpuz } from '@gridhall/shared/formats/ipuz/read';
import { writeIpuz } from '@gridhall/shared/formats/ipuz/write';
import { readList } from '@gridhall/shared/formats/list/read-list';
import { sampleDraft } from '@gridhall/shared/formats/testing/drafts';
import { readLesson, writeLesson } from '@gridhall/shared/room/class/lessons/lesson-file';
import { READY_LESSONS } from '@gridhall/shared/room/class/lessons/ready-lessons';
import { checkDraft } from '@gridhall/shared/wordsearch/check-draft';
import type { Draft } from '@gridhall/shared/wordsearch/draft';
import { draftFromGrid } from '@gridhall/shared/wordsearch/from-grid';
import { draftSchema } from '@gridhall/shared/wordsearch/schemas';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, expect, it } from 'vitest';
import { fileToText } from './file-to-text';

// Every reader gets every file, since people pick the wrong one. What a reader accepts must be fit to use.

const DEPTH = 10_000;
const AWKWARD = [
  ...[
    '__proto__',
    'constructor',
    'toString',
    '',
    ' ',
    '\0',
    '\ud800',
    '\udc00x',
    '\ufeff',
    '\u202e',
    '\u0301',
  ],
  ...['ß', 'ŉ', 'İ', 'ﷺ', '½', '🙂', '"', '\\', '\n', '\t', ',', '.', '#', '-1', '1e999', '&#0;', '&#xd800;'],
  `a${'\u0301\u0323'.repeat(20)}`,
  `a${'\u0301\u0323'.repeat(1000)}`,
  `${'👩\u200d'.repeat(300)}👩`,
  'क्'.repeat(1000),
  '['.repeat(DEPTH) + ']'.repeat(DEPTH),
  '<a>'.repeat(DEPTH) + '</a>'.repeat(DEPTH),
];
const awkwardText = fc.constantFrom(...AWKWARD);
const awkwardJson = fc.oneof(
  awkwardText.map((text) => JSON.stringify(text)),
  fc.json({ maxDepth: 2 }),
  fc.constantFrom('1e999', '-0', '0.5', '2', '{"__proto__":{"polluted":true}}'),
  fc.constantFrom('['.repeat(DEPTH) + ']'.repeat(DEPTH), `${'{"value":'.repeat(DEPTH)}0${'}'.repeat(DEPTH)}`),
);

const samplesIn = (folder: string): Buffer[] => {
  const url = new URL(`fixtures/${folder}/`, import.meta.url);
  return readdirSync(url)
    .sort()
    .map((name) => readFileSync(new URL(name, url)));
};

const FOREIGN_IPUZ = JSON.stringify({
  kind: ['http://ipuz.org/wordsearch#1'],
  title: 'Pets',
  block: '#',
  dimensions: { width: 3, height: 3 },
  puzzle: ['CAT', 'O#X', 'WÑA'].map((row) => [...row]),
  solution: ['cat', 'cow', 'añw'],
});
const LESSON = writeLesson({
  ...READY_LESSONS.swap,
  title: 'Pets',
  language: 'en',
  words: [{ label: 'cat', clue: 'purrs' }],
});

/** The text with one match of the pattern replaced. */
function replacing(text: string, pattern: RegExp, pieces: fc.Arbitrary<string>): fc.Arbitrary<string> {
  return fc
    .tuple(fc.constantFrom(...text.matchAll(pattern)), pieces)
    .map(([{ index, 0: old }, piece]) => text.slice(0, index) + piece + text.slice(index + old.length));
}

/** Whatever the outcome, counted by reader, to show that the cases get past the first refusal. */
const accepted = { list: 0, grid: 0, board: 0, ipuz: 0, lesson: 0 };

function expectOpenable(draft: Draft): void {
  expect(parseWith(draftSchema, draft).ok).toBe(true);
  expect(checkDraft(draft)).toMatchObject({ ok: true });
}

function readEveryWay(text: string): void {
  const list = readList(text);
  const grid = readGrid(text);
  const board = readBoard(text);
  const ipuz = readIpuz(text);
  const lesson = readLesson(text);
  for (const [name, result] of Object.entries({ list, grid, board, ipuz, lesson })) {
    if (result.ok) accepted[name as keyof typeof accepted]++;
    else expect(result.refusal.code).toMatch(/^[a-z-]+$/);
  }
  if (list.ok) expect(list.value.entries.filter(({ label }) => /^$|[\p{Cc}\p{Cs}]/u.test(label))).toEqual([]);
  if (grid.ok) {
    const { title, words } = grid.value;
    const draft = draftFromGrid(grid.value, { entries: [], language: 'und', ...words, title });
    if (draft.ok) expectOpenable(draft.value);
  }
  if (board.ok) expect(readBoard(writeBoard(board.value))).toEqual(board);
  if (ipuz.ok) expectOpenable(ipuz.value);
  if (lesson.ok) expect(readLesson(writeLesson(lesson.value))).toEqual(lesson);
}

async function openEveryWay(bytes: Uint8Array): Promise<void> {
  const file = await fileToText(bytes);
  if (file.ok) readEveryWay(file.value.text);
}

/** Runs the cases, and checks that each of these readers accepted some. */
async function reaching(readers: (keyof typeof accepted)[], run: () => unknown): Promise<void> {
  const before = { ...accepted };
  await run();
  expect(readers.filter((name) => accepted[name] === before[name])).toEqual([]);
}

const runs = { numRuns: 100, endOnFailure: true };

afterAll(() => expect(Object.keys(Object.prototype)).toEqual([]));

it('any bytes, alone or within a sample', () => {
  const samples = fc.constantFrom(Buffer.of(), ...['lists', 'grids', 'boards'].flatMap(samplesIn));
  const property = fc.asyncProperty(samples, fc.nat(), fc.uint8Array(), (sample, offset, bytes) => {
    const at = offset % (sample.length + 1);
    return openEveryWay(Buffer.concat([sample.subarray(0, at), bytes, sample.subarray(at)]));
  });
  return reaching(['list'], () => fc.assert(property, runs));
});

it.each(['list', 'grid', 'board'] as const)('a pasted %s with awkward text in it', (kind) => {
  const texts = samplesIn(`${kind}s`).map((sample) => replacing(String(sample), /\w+|\n|$/g, awkwardText));
  return reaching([kind], () => fc.assert(fc.property(fc.oneof(...texts), readEveryWay), runs));
});

it.each([
  ['our', 'ipuz', writeIpuz(sampleDraft())],
  ["another program's", 'ipuz', FOREIGN_IPUZ],
  ['a', 'lesson', LESSON],
] as const)('%s %s file with any value or name changed', (_, kind, file) => {
  const texts = fc.oneof(
    replacing(file, /"(?:[^"\\]|\\.)*"|\d+|true|false|null/g, awkwardJson),
    replacing(file, /(?<=": ?)(?:"[^"\\]*"|\d+|\[[^[\]]*\]|\{[^{}]*\})/g, awkwardJson),
  );
  return reaching([kind], () => fc.assert(fc.property(texts, readEveryWay), runs));
});

it.each([
  ['vocabulary.xlsx', /^xl\/(workbook|sharedStrings|worksheets\/sheet\d)\.xml$/],
  ['table.docx', /^word\/document\.xml$/],
])('%s with its XML changed', (name, read) => {
  const archive = unzipSync(readFileSync(new URL(`fixtures/office/${name}`, import.meta.url)));
  const parts = Object.entries(archive).filter(([path]) => !/styles|theme/i.test(path));
  const files = parts
    .filter(([path]) => read.test(path))
    .map(([path, xml]) =>
      replacing(strFromU8(xml), /(?<=")\w+(?=")|(?<=>)[^<]+|<[^>]+>/g, awkwardText).map((changed) =>
        zipSync({ ...Object.fromEntries(parts), [path]: strToU8(changed) }, { level: 0 }),
      ),
    );
  return reaching(['list'], () => fc.assert(fc.asyncProperty(fc.oneof(...files), openEveryWay), runs));
});

// Work that grew with the square of the length would take far longer than a test is given.
it.each([
  ['one letter with a million marks', `a${'\u0301\u0323'.repeat(500_000)}`],
  ['a row of a million brackets', '['.repeat(1_000_000)],
])('%s is refused, or left out by name', (_, huge) => {
  expect(readList(`cat\n${huge}\ndog`)).toMatchObject({
    value: { entries: [{ label: 'cat' }, { label: 'dog' }], skipped: [{ line: 2, reason: 'too-long' }] },
  });
  expect(readGrid(`a b c\nd ${huge} f\ng h i`)).toMatchObject({ refusal: { code: 'not-a-letter', row: 2 } });
  expect(readIpuz(FOREIGN_IPUZ.replace('cow', huge))).toMatchObject({ refusal: { code: 'word-too-long' } });
  expect(readLesson(LESSON.replace('purrs', huge))).toMatchObject({ refusal: { code: 'malformed' } });
});
