import peer from 'crossword-layout-generator';
import { range } from '../../shared/src/core/lists';
import { shuffled } from '../../shared/src/core/random';
import { seededRandom } from '../../shared/src/core/seeded';
import { arrangeCrossword } from '../../shared/src/crosswords/arrange';
import { scanCrossword } from '../../shared/src/crosswords/testing/naive-scan';
import { rowsOf } from '../../shared/src/grid/cell';
import { keyOf } from '../../shared/src/wordsearch/draft';
import { draftWith, square } from '../../shared/src/wordsearch/testing/drafts';
import { median, percent, printTable, timed, type Results } from '../figures';
import type { PackingOptions } from './packing';
import { readDictionary } from './word-lists';

const WORDS = 20;

type Maker = (words: string[], seed: string) => (string | null)[][];

const gridhall: Maker = (words, seed) => {
  const { draft } = arrangeCrossword(
    { ...draftWith(words, square(10)), isCrossword: true },
    { seed, sizing: 'auto' },
  );
  return rowsOf(draft.size, keyOf(draft));
};

const theirs: Maker = (words) => {
  // It prints as it goes.
  const { log } = console;
  console.log = () => undefined;
  const { table } = peer.generateLayout(words.map((answer) => ({ answer, clue: '' })));
  console.log = log;
  return table.map((row) => row.map((letter) => (letter === '-' ? null : letter)));
};

export function crosswords(options: PackingOptions): Results {
  const dictionary = readDictionary(options.words);
  const lists = range(options.lists).map((index) =>
    shuffled(dictionary, seededRandom(`${options.seed}:${index}`))
      .slice(0, WORDS)
      .map((word) => word.toUpperCase()),
  );
  const measure = (make: Maker) => {
    const runs = lists.map((words, index) => {
      const { value, ms } = timed(() => make(words, String(index)));
      const scan = scanCrossword(value);
      return { ...scan, ms, isWhole: scan.isJoined && scan.words.join() === words.toSorted().join() };
    });
    const mean = (of: (run: (typeof runs)[number]) => number): number =>
      runs.reduce((sum, run) => sum + of(run), 0) / runs.length;
    return {
      joined: mean(({ isWhole }) => Number(isWhole)),
      crossings: mean(({ crossings }) => crossings / WORDS),
      fill: mean(({ fill }) => fill),
      side: mean(({ longerSide }) => longerSide),
      medianMs: median(runs.map(({ ms }) => ms)),
      worstMs: Math.max(...runs.map(({ ms }) => ms)),
    };
  };
  const ours = measure(gridhall);
  const all = { Gridhall: ours, ...(options.peer && { 'crossword-layout-generator': measure(theirs) }) };
  printTable(
    `Crosswords of ${WORDS} words`,
    Object.entries(all).map(([name, { joined, crossings, fill, side, medianMs, worstMs }]) => ({
      Maker: name,
      'All joined': percent(joined),
      'Crossings a word': crossings,
      Filled: percent(fill),
      'Longer side': side,
      'Median, ms': medianMs,
      'Worst, ms': worstMs,
    })),
  );
  return {
    crosswordJoined: ours.joined,
    crosswordCrossings: ours.crossings,
    crosswordFill: ours.fill,
    crosswordSide: ours.side,
    crosswordMs: ours.worstMs,
  };
}
