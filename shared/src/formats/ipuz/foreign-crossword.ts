import { itemAt } from '../../core/lists';
import { accept, refuse, type Result } from '../../core/result';
import { seededRandom } from '../../core/seeded';
import { acrossFor } from '../../crosswords/fit';
import { runsOf } from '../../crosswords/runs';
import { cellAt, indexOf, type Size } from '../../grid/cell';
import { inferLanguage } from '../../letters/infer';
import { toLetters } from '../../letters/letters';
import { excerpt, tidyText } from '../../letters/text';
import { emptyDraft, type Draft, type Letters, type Placed } from '../../wordsearch/draft';
import { drawFiller } from '../../wordsearch/filler';
import { MAX_CLUE_LENGTH, MAX_WORDS } from '../../wordsearch/limits';
import { htmlToText } from '../markup';
import { gridOf } from './foreign';
import type { IpuzRefusal } from './refusal';
import type { CrosswordFile } from './schema';

const LENGTHS_AT_END = / ?\((\d+(?:[, -]+\d+)*)\)$/;

/** A draft from another program's crossword. Its words are the runs of letters in its solution. */
export function draftFromCrossword(file: CrosswordFile): Result<Draft, IpuzRefusal> {
  const grid = solutionOf(file);
  if (!grid.ok) return grid;
  const { size, cells } = grid.value;
  const runs = runsOf(size, cells).map((run) => wordAlong(size, cells, run));
  if (runs.length === 0) return refuse({ code: 'no-solution' });
  if (runs.length > MAX_WORDS) return refuse({ code: 'too-many-words', count: runs.length, max: MAX_WORDS });
  const labels = runs.map(({ label }) => label);
  const twin = labels.find((label, index) => labels.indexOf(label) < index);
  if (twin) return refuse({ code: 'repeated-answer', label: twin });
  const words = withClues(file, size, runs);
  if (!words.ok) return words;
  const language = inferLanguage(labels, [file.title]);
  const keepAccents = labels.some(
    (label) => toLetters(label, { language, keepAccents: false }).join('') !== label,
  );
  const draft = {
    ...emptyDraft(language),
    title: file.title,
    isCrossword: true,
    keepAccents,
    size,
    words: words.value,
  };
  return accept({ ...draft, filler: drawFiller(draft, seededRandom(labels.join())) });
}

function solutionOf(file: CrosswordFile): Result<{ size: Size; cells: Letters }, IpuzRefusal> {
  const grid = file.solution.length > 0 ? gridOf(file, file.solution) : refuse({ code: 'no-solution' });
  if (!grid.ok) return grid;
  const { size, cells } = grid.value;
  const spelt = cells.map((cell) => toLetters(cell ?? '', { language: 'und', keepAccents: true }));
  const odd = spelt.findIndex(({ length }, index) => cells[index] && length !== 1);
  if (odd < 0) return accept({ size, cells: spelt.map(([letter]) => letter ?? null) });
  const { row, col } = cellAt(size, odd);
  return refuse({ code: 'not-a-letter', row: row + 1, col: col + 1, value: excerpt(cells[odd] ?? '') });
}

function wordAlong(size: Size, cells: Letters, run: readonly number[]): Placed {
  const isDown = itemAt(run, 1) - itemAt(run, 0) === size.cols;
  const direction = isDown ? 'S' : acrossFor(run.map((index) => cells[index] ?? ''));
  const indexes = direction === 'W' ? run.toReversed() : run;
  const letters = indexes.map((index) => cells[index] ?? '');
  const placement = { ...cellAt(size, itemAt(indexes, 0)), direction };
  return { label: letters.join(''), letters, clue: '', bonus: false, pinned: true, placement };
}

function withClues(file: CrosswordFile, size: Size, runs: readonly Placed[]): Result<Placed[], IpuzRefusal> {
  const numbers = file.puzzle.flat();
  const nameOf = ({ placement }: Placed): string =>
    `${numbers[indexOf(size, placement)]} ${placement.direction === 'S' ? 'down' : 'across'}`;
  const positions = new Map(runs.map((word, position) => [nameOf(word), position]));
  const words = [...runs];
  for (const [heading, clues] of Object.entries(file.clues)) {
    for (const { number, clue, enumeration } of clues.flatMap((one) => one ?? [])) {
      // A heading may go on with the name to show for it: "Across:Horizontales".
      const name = `${number} ${heading.split(':')[0]}`;
      const position = positions.get(name.toLowerCase());
      if (position === undefined) return refuse({ code: 'stray-clue', clue: excerpt(tidyText(name)) });
      const word = itemAt(words, position);
      const text = tidyText(htmlToText(clue));
      const label = spaced(word, LENGTHS_AT_END.exec(text)?.[1] ?? '');
      const bare = label ? text.replace(LENGTHS_AT_END, '') : text;
      if (bare.length > MAX_CLUE_LENGTH)
        return refuse({ code: 'clue-too-long', label: word.label, max: MAX_CLUE_LENGTH });
      words[position] = { ...word, clue: bare, label: label ?? spaced(word, enumeration) ?? word.label };
    }
  }
  return accept(words);
}

/** "ICE CREAM", from "3,5"; null if those aren't this word's lengths. */
function spaced({ letters }: Placed, lengths: string): string | null {
  const parts = lengths.match(/\d+/g)?.map(Number) ?? [];
  if (parts.includes(0) || parts.reduce((sum, length) => sum + length, 0) !== letters.length) return null;
  const rest = [...letters];
  return parts.map((length) => rest.splice(0, length).join('')).join(' ');
}
