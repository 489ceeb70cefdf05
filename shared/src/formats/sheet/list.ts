import { range } from '../../core/lists';
import { areMostRightToLeft, isRightToLeft } from '../../letters/right-to-left';
import type { PuzzleWord } from '../../wordsearch/puzzle';
import { heightOf, moved, MUTED, pathMark, rounded, stacked, textMark, type Block, type Mark } from './marks';
import type { SheetOptions } from './options';
import { LINE_HEIGHT, paragraph, type Column } from './paragraph';
import { ARROWS } from './wording';

const MAX_COLUMNS = 5;
/** A clue that runs to more lines than this reads better in a wider column. */
const MAX_CLUE_LINES = 3;
// Lengths here are in ems.
const GUTTER = 1.2;
const ENTRY_GAP = 0.45;
const BOX_INDENT = 1.4;

interface ListItem {
  readonly bullet: 'box' | 'none' | number;
  /** Either may be empty. */
  readonly label: string;
  readonly clue: string;
}

/** Entries of one width, to be dealt into columns that start at `lefts`. */
export interface List {
  readonly entries: readonly Block[];
  readonly lefts: readonly number[];
}

export function puzzleItems(words: readonly PuzzleWord[], style: SheetOptions['list']): ListItem[] {
  return words.map(({ label, clue, letters }, position) => {
    if (style !== 'clues') return { bullet: 'box', label, clue: style === 'both' ? clue : '' };
    if (clue === '') return { bullet: position + 1, label, clue };
    return { bullet: position + 1, label: '', clue: `${clue}\u00a0(${letters.length})` };
  });
}

/** Numbered as the clues are, so that a teacher can mark down the list. */
export function keyItems(words: readonly PuzzleWord[], numbered: boolean): ListItem[] {
  return words.map(({ label, placement: { row, col, direction } }, position) => ({
    bullet: numbered ? position + 1 : 'none',
    label: `${label} ${leftToRight(`(${row + 1},\u00a0${col + 1})\u00a0${ARROWS[direction]}`, label)}`,
    clue: '',
  }));
}

/** After a Hebrew or Arabic label, the row and the column would otherwise change places. */
function leftToRight(text: string, after: string): string {
  return isRightToLeft(after) ? `\u2066${text}\u2069` : text;
}

/** In as many columns as leave each label on one line and each clue on a few. */
export function layOutList(items: readonly ListItem[], page: Column): List {
  const em = page.textSize;
  const indent = indentOf(items, page);
  const boldLabels = items.some((item) => item.label !== '' && item.clue !== '');
  const widest = (text: 'label' | 'clue', bold: boolean): number =>
    Math.max(0, ...items.map((item) => widthOfWords(item[text], bold, page)));
  const needed = Math.max(widest('label', boldLabels), widest('clue', false) / (MAX_CLUE_LINES - 0.5));
  const natural = Math.max(needed, Math.min(widest('clue', false), 14 * em)) + indent;
  const fitting = Math.floor((page.width + GUTTER * em) / (natural + GUTTER * em));
  const most = Math.max(1, Math.min(fitting, MAX_COLUMNS));
  // No more columns than it takes to be as short, or the last would stand empty.
  const count = Math.ceil(items.length / Math.ceil(items.length / most)) || 1;

  const pitch = (page.width + GUTTER * em) / count;
  const column = { ...page, width: pitch - GUTTER * em - indent };
  const longest = Math.max(widest('label', boldLabels), widest('clue', false));
  const centring = Math.max(0, column.width - longest) / 2;
  const isMirrored = areMostRightToLeft(items.map(({ label, clue }) => label || clue));
  const align = isMirrored ? 'right' : 'left';
  return {
    lefts: range(count).map((position) =>
      isMirrored ? (count - 1 - position) * pitch - centring : position * pitch + centring,
    ),
    entries: items.map((item) => {
      const texts = [
        paragraph(item.label, column, { bold: boldLabels, align }),
        paragraph(item.clue, column, { align }),
      ];
      return {
        height: Math.max(heightOf(texts), em * LINE_HEIGHT) + ENTRY_GAP * em,
        marks: isMirrored
          ? [moved(bulletMarks(item, indent, em, true), column.width + em / 2, 0), ...stacked(texts).marks]
          : [...bulletMarks(item, indent, em, false), moved(stacked(texts).marks, indent, 0)],
      };
    }),
  };
}

/** Word by word as wrapping measures, with a little to spare, so that what fits here is not broken there. */
function widthOfWords(text: string, bold: boolean, { measure, textSize: size }: Column): number {
  return text.split(/( )/).reduce((sum, part) => sum + measure(part, { size, bold }), 0.1);
}

function indentOf(items: readonly ListItem[], { measure, textSize: size }: Column): number {
  const bullet = items.at(-1)?.bullet ?? 'none';
  if (bullet === 'none') return 0;
  return bullet === 'box' ? BOX_INDENT * size : measure(`${bullet}.`, { size, bold: true }) + size / 2;
}

function bulletMarks({ bullet }: ListItem, indent: number, em: number, rightToLeft: boolean): Mark[] {
  if (bullet === 'none') return [];
  if (bullet === 'box') {
    const side = rounded(em * 0.75);
    return [pathMark(`M0.5 ${rounded(em * 0.27)}h${side}v${side}h${-side}Z`, em * 0.06, MUTED)];
  }
  return [
    textMark(
      `${bullet}.`,
      { x: indent - em / 2, y: em },
      { size: em, bold: true },
      { align: 'right', rightToLeft },
    ),
  ];
}
