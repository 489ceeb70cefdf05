import { toLetters } from '../../letters/letters';
import { isRightToLeft } from '../../letters/right-to-left';
import type { Puzzle } from '../../wordsearch/puzzle';
import { clueLists, wordBankOf } from './crossword-clues';
import type { Part } from './flow';
import { keyItems, layOutList, puzzleItems } from './list';
import { linePath, MUTED, pathMark, space, stacked, textMark, type Block, type Mark } from './marks';
import { paragraph, wrap, type Column } from './paragraph';
import { arrowsOf, type SheetWording, type WordedOptions } from './wording';

/** All that a sheet has besides its grid. */
export interface Contents {
  readonly above: Block;
  readonly below: readonly Part[];
}

export function puzzleContents(puzzle: Puzzle, options: WordedOptions, page: Column): Contents {
  const { wording } = options;
  const listed = puzzle.words.filter((word) => !word.bonus);
  const style = showsClues(puzzle, options) || options.list === 'both' ? options.list : 'words';
  const gap = space(page.textSize);
  const prompt = stacked([gap, paragraph(wording.messagePrompt, page, { align: 'center' })]);
  const [firstBlanks, ...moreBlanks] = messageBlanks(puzzle, page);
  return {
    above: stacked([
      ...(options.nameLine ? [nameLine(wording, page)] : []),
      title(titleOf(puzzle, options), page),
      ...(puzzle.isCrossword ? [] : instructions(puzzle, options)).map((line) => note(line, page)),
      gap,
    ]),
    below: puzzle.isCrossword
      ? clueParts(puzzle, options, page, false)
      : [
          { heading: gap, ...layOutList(puzzleItems(listed, style), page) },
          ...(firstBlanks ? [stacked([prompt, firstBlanks]), ...moreBlanks] : []),
        ],
  };
}

export function keyContents(
  puzzle: Puzzle,
  options: WordedOptions,
  page: Column,
  copy: number | null,
): Contents {
  const { wording } = options;
  const listed = puzzle.words.filter((word) => !word.bonus);
  const bonus = puzzle.words.filter((word) => word.bonus);
  const gap = space(page.textSize);
  const halfGap = space(page.textSize / 2);
  const heading = (text: string): Block => paragraph(text, page, { bold: true, align: 'center' });
  return {
    above: stacked([
      title(titleOf(puzzle, options), page),
      heading(copy === null ? wording.key : `${wording.key} · ${wording.copy({ number: copy })}`),
      gap,
    ]),
    below: puzzle.isCrossword
      ? clueParts(puzzle, options, page, true)
      : [
          {
            heading: stacked([gap, note(wording.keyLegend, page), halfGap]),
            ...layOutList(keyItems(listed, showsClues(puzzle, options)), page),
          },
          {
            heading: stacked([halfGap, heading(wording.bonusWords), halfGap]),
            ...layOutList(keyItems(bonus, false), page),
          },
          ...(puzzle.message
            ? [stacked([halfGap, heading(wording.message({ text: puzzle.message.text }))])]
            : []),
        ],
  };
}

export function titleOf({ title, isCrossword }: Puzzle, { wording }: WordedOptions): string {
  return title || (isCrossword ? wording.crossword : wording.untitled);
}

function clueParts(
  puzzle: Puzzle,
  { wording, wordBank }: WordedOptions,
  page: Column,
  showKey: boolean,
): Part[] {
  const heading = (text: string): Block =>
    stacked([
      space(page.textSize * 0.8),
      paragraph(text, page, { bold: true, align: 'center' }),
      space(page.textSize / 3),
    ]);
  const bank = wordBank && !showKey ? wordBankOf(puzzle) : [];
  const lists = clueLists(puzzle, wording, showKey).map(({ heading, lines }) => ({
    heading,
    items: lines.map(({ number, text }) => ({ bullet: number, label: '', clue: text })),
  }));
  return [
    ...lists.map((list) => ({ heading: heading(list.heading), ...layOutList(list.items, page) })),
    {
      heading: heading(wording.wordBank),
      ...layOutList(
        bank.map((label) => ({ bullet: 'box', label, clue: '' })),
        page,
      ),
    },
  ];
}

/** Whether the list is of clues to be solved. With no clue to show, it is a list of words. */
function showsClues(puzzle: Puzzle, options: WordedOptions): boolean {
  return options.list === 'clues' && puzzle.words.some((word) => !word.bonus && word.clue !== '');
}

function instructions(puzzle: Puzzle, options: WordedOptions): string[] {
  const { wording } = options;
  const bonus = puzzle.words.filter((word) => word.bonus).length;
  const listed = puzzle.words.length - bonus;
  const task = showsClues(puzzle, options)
    ? wording.solveClues({ count: listed })
    : wording.findWords({ count: listed });
  const arrows = arrowsOf(puzzle);
  return [
    [...(listed > 0 ? [task] : []), ...(bonus > 0 ? [wording.bonusCount({ count: bonus })] : [])].join(' '),
    arrows.length > 0 ? wording.directions({ arrows: arrows.join('\u00a0') }) : '',
  ];
}

function title(text: string, page: Column): Block {
  const full = Math.max(24, page.textSize * 1.6);
  const isLong = page.measure(text, { size: full, bold: true }) > page.width;
  const size = isLong ? full * 0.75 : full;
  return stacked([paragraph(text, page, { size, bold: true, align: 'center' }), space(page.textSize / 3)]);
}

function note(text: string, page: Column): Block {
  // Large print has no small print.
  const size = page.textSize > 12 ? page.textSize : 10;
  return paragraph(text, page, { size, align: 'center' });
}

function nameLine(wording: SheetWording, { width, textSize: size, measure }: Column): Block {
  const font = { size, bold: false };
  const field = (label: string, from: number, to: number): Mark[] => {
    const start = from + measure(label, font) + size / 2;
    const isMirrored = isRightToLeft(label);
    return [
      isMirrored
        ? textMark(label, { x: width - from, y: size }, font, { align: 'right' })
        : textMark(label, { x: from, y: size }, font),
      pathMark(linePath({ x: isMirrored ? width - to : start, y: size + 2 }, to - start), 0.6, MUTED),
    ];
  };
  return {
    height: size + 18,
    marks: [...field(wording.name, 0, width * 0.62), ...field(wording.date, width * 0.66, width)],
  };
}

/** A blank for each letter, grouped by word, a block to a line. */
function messageBlanks(puzzle: Puzzle, { width, textSize }: Column): Block[] {
  const pitch = textSize * 1.5;
  const pattern = (puzzle.message?.text ?? '')
    .split(' ')
    .map((word) => '_'.repeat(toLetters(word, puzzle).length))
    .filter((blanks) => blanks !== '')
    .join(' ');
  return wrap(pattern, width, (text) => text.length * pitch).map((line) => {
    const left = (width - (line.length - 0.2) * pitch) / 2;
    const blanks = [...line].map((slot, position) =>
      slot === '_' ? linePath({ x: left + position * pitch, y: textSize * 1.9 }, pitch * 0.8) : '',
    );
    return { height: textSize * 2.1, marks: [pathMark(blanks.join(''), 0.8)] };
  });
}
