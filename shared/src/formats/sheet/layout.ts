import { cropped } from '../../crosswords/puzzle';
import type { Puzzle } from '../../wordsearch/puzzle';
import { keyContents, puzzleContents, type Contents } from './contents';
import { paginate } from './flow';
import { drawGrid, gridExtent } from './grid';
import { heightOf, moved, MUTED, textMark, type Block, type Mark, type Measure, type Page } from './marks';
import type { WordedOptions } from './wording';

const PAPER_SIZES = { a4: { width: 595.28, height: 841.89 }, letter: { width: 612, height: 792 } };
const MARGIN = 40;
const FOOTER_HEIGHT = 12;

/** Text sizes in the order tried. To save a page, cells shrink too, but only to `minCell`. */
const SCALES = {
  ordinary: { textSizes: [12, 11, 10], footerSize: 9, minCell: 18, maxCell: 44 },
  largePrint: { textSizes: [18], footerSize: 14, minCell: 25, maxCell: 60 },
} as const;

interface SheetRequest {
  readonly puzzle: Puzzle;
  readonly options: WordedOptions;
  readonly showKey: boolean;
  /** Its number in a class set, from 1. */
  readonly copy: number | null;
  readonly measure: Measure;
}

/** The sheet on paper: one page if it can be read at that size, or else as many as it takes. */
export function layOutPages(request: SheetRequest): Page[] {
  const bodies = layOutBodies(request, bodyOf(request.options).height);
  return bodies.map((body, index) => ({
    ...PAPER_SIZES[request.options.paper],
    marks: [moved(body.marks, MARGIN, MARGIN), ...footer(request, index + 1, bodies.length)],
  }));
}

/** The sheet as one picture: as wide as the paper, and as tall as its contents. */
export function layOutPicture(request: SheetRequest): Page {
  const bodies = layOutBodies(request, Infinity);
  return {
    width: PAPER_SIZES[request.options.paper].width,
    height: heightOf(bodies) + 2 * MARGIN,
    marks: bodies.map((body) => moved(body.marks, MARGIN, MARGIN)),
  };
}

function bodyOf({ paper }: WordedOptions): { width: number; height: number } {
  const { width, height } = PAPER_SIZES[paper];
  return { width: width - 2 * MARGIN, height: height - 2 * MARGIN - FOOTER_HEIGHT };
}

function scaleOf({ largePrint }: WordedOptions): (typeof SCALES)[keyof typeof SCALES] {
  return SCALES[largePrint ? 'largePrint' : 'ordinary'];
}

function layOutBodies(whole: SheetRequest, pageHeight: number): Block[] {
  const request = { ...whole, puzzle: cropped(whole.puzzle) };
  const { contents, cellSize } = fitToPage(request);
  const { puzzle, options, showKey } = request;
  const grid = drawGrid(puzzle, { cellSize, showKey, largePrint: options.largePrint });
  const centred = {
    height: grid.height,
    marks: [moved(grid.marks, (bodyOf(options).width - grid.width) / 2, 0)],
  };
  return paginate([contents.above, centred, ...contents.below], pageHeight);
}

function fitToPage(request: SheetRequest): { contents: Contents; cellSize: number } {
  const { textSizes, minCell, maxCell } = scaleOf(request.options);
  const body = bodyOf(request.options);
  const extent = gridExtent(request.puzzle, request.showKey);
  // A point is kept back, so that rounding never pushes a last line on to a page of its own.
  const cellWithin = (taken: number): number =>
    Math.min(maxCell, body.width / extent.cols, (body.height - taken - 1) / extent.rows);

  for (const textSize of textSizes) {
    const contents = contentsOf(request, textSize);
    const cellSize = cellWithin(contents.above.height + heightOf(paginate(contents.below, Infinity)));
    if (cellSize >= Math.min(minCell, cellWithin(contents.above.height))) return { contents, cellSize };
  }
  const contents = contentsOf(request, textSizes[0]);
  return { contents, cellSize: cellWithin(contents.above.height) };
}

function contentsOf({ puzzle, options, showKey, copy, measure }: SheetRequest, textSize: number): Contents {
  const column = { width: bodyOf(options).width, textSize, measure };
  return showKey ? keyContents(puzzle, options, column, copy) : puzzleContents(puzzle, options, column);
}

/** Enough to put a dropped pile back in order, and to match a pupil's copy to its key. */
function footer({ options, showKey, copy }: SheetRequest, number: number, count: number): Mark[] {
  const { wording } = options;
  const { width, height } = PAPER_SIZES[options.paper];
  const parts = [
    ...(showKey && number > 1 ? [wording.key] : []),
    ...(copy === null ? [] : [wording.copy({ number: copy })]),
    ...(count > 1 ? [wording.page({ number, count })] : []),
  ];
  if (parts.length === 0) return [];
  const font = { size: scaleOf(options).footerSize, bold: false };
  const at = { x: width - MARGIN, y: height - MARGIN + 4 };
  return [textMark(parts.join(' · '), at, font, { align: 'right', color: MUTED })];
}
