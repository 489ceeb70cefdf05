import { realpath, writeFile } from 'node:fs/promises';
import { writeIpuz } from '@gridhall/shared/formats/ipuz/write';
import { writeCrosswordText } from '@gridhall/shared/formats/sheet/crossword-text';
import type { SheetOptions } from '@gridhall/shared/formats/sheet/options';
import { writeSvg } from '@gridhall/shared/formats/sheet/svg';
import { writeText } from '@gridhall/shared/formats/sheet/text';
import { worded } from '@gridhall/shared/formats/sheet/worded';
import { arrange } from '@gridhall/shared/wordsearch/arrange/arrange';
import { keyOf, type Draft } from '@gridhall/shared/wordsearch/draft';
import { toPuzzle } from '@gridhall/shared/wordsearch/puzzle';
import { classSet } from '../../print/class-set';
import { WORD_MISSING } from '../exit-codes';
import { note, printNotices } from '../notices';
import { seedOrRandom } from '../options';
import { counted, quoted } from '../phrases';
import { orComplain, UsageError } from '../usage-error';
import type { MakeOptions, Output } from './command';
import { readDraft, type LeftOut } from './draft';
import { writeJson } from './json';
import { ARRANGE_WORDING, LEFT_OUT_WORDING, PRINT_WORDING } from './wording';

const WRITE_FAILURES: Readonly<Record<string, string>> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'you have no permission',
};

export async function make(path: string, options: MakeOptions): Promise<void> {
  const { out, size } = options;
  if (options.copies > 1 && out?.format !== 'pdf')
    throw new UsageError('--copies needs --out with a .pdf file');
  if (options.wordBank && !options.crossword) throw new UsageError('--word-bank needs --crossword');
  if (out && (await isSameFile(path, out.path)))
    throw new UsageError(`--out would write over the word list, ${path}`);

  const seed = seedOrRandom(options.seed);
  const read = await readDraft(path, options, seed);
  const sizing = typeof size === 'string' ? size : 'fixed';
  const { draft, unplaced, workingSize } = orComplain(arrange(read.draft, { seed, sizing }), ARRANGE_WORDING);
  const leftOut: LeftOut[] = [
    ...read.leftOut,
    ...unplaced.map(({ word, reason }) => ({ word: word.label, reason })),
  ];
  if (out) await save(out.path, await render(out.format, draft, options, seed));

  const puzzle = toPuzzle(draft);
  const grid = `${draft.size.rows}x${draft.size.cols}`;
  note(`Placed ${counted(puzzle.words.length, 'word')} in ${grid}, with seed ${quoted(seed)}.`);
  for (const { word, reason } of leftOut) note(`Not placed: ${quoted(word)}; ${LEFT_OUT_WORDING[reason]}.`);
  for (const { label } of puzzle.isCrossword ? puzzle.words.filter(({ clue }) => !clue) : [])
    note(`No clue: ${quoted(label)}; its letters are given out of order instead.`);
  if (workingSize) note(`There is room with --size ${workingSize.rows}x${workingSize.cols}.`);
  if (out) note(`Wrote ${out.path}.`);
  printNotices();
  if (leftOut.length > 0) process.exitCode = WORD_MISSING;

  if (options.json) process.stdout.write(writeJson(puzzle, leftOut, seed));
  else if (!out) process.stdout.write(await render('txt', draft, options, seed));
}

async function render(
  format: Output['format'],
  draft: Draft,
  options: MakeOptions,
  seed: string,
): Promise<string | Uint8Array> {
  const showKey = options.key ?? false;
  switch (format) {
    case 'txt':
      return showKey ? keyText(draft) : writeText(toPuzzle(draft));
    case 'ipuz':
      return writeIpuz(draft);
    case 'svg':
      return writeSvg(toPuzzle(draft), { ...worded(sheetOptionsOf(draft, options)), showKey });
    case 'pdf': {
      const { writePdf } = await import('../../print/pdf');
      const puzzles = orComplain(classSet(draft, options.copies, seed), PRINT_WORDING);
      return orComplain(await writePdf(puzzles, sheetOptionsOf(draft, options)), PRINT_WORDING);
    }
  }
}

/** The placed letters with `_` for the rest, and the bonus words listed too. */
function keyText(draft: Draft): string {
  const puzzle = toPuzzle(draft);
  if (puzzle.isCrossword) return writeCrosswordText(puzzle, true);
  return writeText({
    ...puzzle,
    cells: keyOf(draft).map((letter) => (letter === '' ? '_' : letter)),
    words: puzzle.words.map((word) => ({ ...word, bonus: false })),
  });
}

function sheetOptionsOf(draft: Draft, options: MakeOptions): SheetOptions {
  const { paper, list, nameLine, key = true, largePrint = false, wordBank = false, sheetLang } = options;
  return {
    paper,
    list,
    wordBank,
    nameLine,
    key,
    largePrint,
    language: sheetLang ?? (draft.language === 'es' ? 'es' : 'en'),
  };
}

async function isSameFile(one: string, other: string): Promise<boolean> {
  const [first, second] = await Promise.all([one, other].map((path) => realpath(path).catch(() => null)));
  return first !== null && first === second;
}

async function save(path: string, contents: string | Uint8Array): Promise<void> {
  try {
    await writeFile(path, contents);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(`can't write ${path}: ${WRITE_FAILURES[code] ?? message}`);
  }
}
