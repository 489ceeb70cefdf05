import { escapeUTF8 } from 'entities/escape';
import { cropped } from '../../crosswords/puzzle';
import type { Puzzle } from '../../wordsearch/puzzle';
import { titleOf } from './contents';
import { estimateWidth } from './estimate-width';
import { drawGrid } from './grid';
import { layOutPicture } from './layout';
import { coordinates, rounded, type Mark, type Page, type TextMark } from './marks';
import type { WordedOptions } from './wording';

const FONT_FAMILY = "Verdana, 'DejaVu Sans', sans-serif";
const GRID_CELL_SIZE = 30;

/** The whole sheet, or its key, as one image that needs nothing else. The viewer's fonts set it. */
export function writeSvg(puzzle: Puzzle, options: WordedOptions & { readonly showKey: boolean }): string {
  const page = layOutPicture({
    puzzle,
    options,
    showKey: options.showKey,
    copy: null,
    measure: estimateWidth,
  });
  const title = `<title>${escaped(titleOf(puzzle, options))}</title>`;
  return document(puzzle, page, `${title}<rect width="100%" height="100%" fill="#ffffff"/>`);
}

/** The grid alone, with no background, for a page that sets the rest itself. */
export function writeGridSvg(puzzle: Puzzle, showKey: boolean): string {
  return document(
    puzzle,
    drawGrid(cropped(puzzle), { cellSize: GRID_CELL_SIZE, showKey, largePrint: false }),
    '',
  );
}

function document(puzzle: Puzzle, page: Page, preface: string): string {
  const [width, height] = [Math.ceil(page.width), Math.ceil(page.height)];
  const attributes = [
    'xmlns="http://www.w3.org/2000/svg"',
    `width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}"`,
    `xml:lang="${puzzle.language}" direction="ltr" font-family="${FONT_FAMILY}"`,
    'stroke-linecap="round" stroke-linejoin="round"',
  ];
  return `<svg ${attributes.join(' ')}>${preface}\n${page.marks.map(element).join('')}</svg>\n`;
}

function element(mark: Mark): string {
  switch (mark.kind) {
    case 'group':
      if (mark.marks.length === 0) return '';
      return `<g transform="translate(${coordinates(mark)})">\n${mark.marks.map(element).join('')}</g>\n`;
    case 'path':
      return `<path d="${mark.path}" fill="none" stroke="${mark.color}" stroke-width="${rounded(mark.width)}"/>\n`;
    case 'text':
      return textElement(mark);
  }
}

function textElement({ text, x, y, font, align, color, rightToLeft }: TextMark): string {
  // Without its direction, a Hebrew or Arabic line has its punctuation at the wrong end.
  const start = rightToLeft ? 'right' : 'left';
  const attributes = [
    `x="${rounded(x)}" y="${rounded(y)}" font-size="${rounded(font.size)}" fill="${color}"`,
    ...(font.bold ? ['font-weight="bold"'] : []),
    ...(rightToLeft ? ['direction="rtl"'] : []),
    ...(align === start ? [] : [`text-anchor="${align === 'center' ? 'middle' : 'end'}"`]),
  ];
  return `<text ${attributes.join(' ')}>${escaped(text)}</text>\n`;
}

/** Tidy text may still hold the two non-characters that XML forbids, even as references. */
function escaped(text: string): string {
  return escapeUTF8(text.replace(/[\ufffe\uffff]/g, '\ufffd'));
}
