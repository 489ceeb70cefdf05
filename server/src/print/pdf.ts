import { buffer } from 'node:stream/consumers';
import { worded } from '@gridhall/shared/formats/sheet/worded';
import PDFDocument from 'pdfkit';
import { accept, refuse, type Result } from '@gridhall/shared/core/result';
import { titleOf } from '@gridhall/shared/formats/sheet/contents';
import { layOutPages } from '@gridhall/shared/formats/sheet/layout';
import { textsOf, type Mark, type Measure, type Page } from '@gridhall/shared/formats/sheet/marks';
import { MAX_COPIES, type PrintRefusal, type SheetOptions } from '@gridhall/shared/formats/sheet/options';
import type { Puzzle } from '@gridhall/shared/wordsearch/puzzle';
import { faceOf, FACES, unprintableWord } from './fonts';
import { inVisualOrder } from './visual-order';

/** Two reams. Only a class set of hundreds of long clues comes near it. */
const MAX_PAGES = 1000;

/** Every puzzle, then every key, so that the top of the pile can be handed out. Several are numbered. */
export async function writePdf(
  puzzles: readonly Puzzle[],
  options: SheetOptions,
): Promise<Result<Uint8Array, PrintRefusal>> {
  const [first] = puzzles;
  if (!first || puzzles.length > MAX_COPIES) return refuse({ code: 'bad-copy-count', max: MAX_COPIES });
  const document = new PDFDocument({
    autoFirstPage: false,
    displayTitle: true,
    lang: options.language,
    info: { Title: titleOf(first, worded(options)), Creator: 'Gridhall' },
  });
  for (const { name, file } of Object.values(FACES)) document.registerFont(name, file);
  const measure = measureWith(document);

  const pages = layOutAll(puzzles, options, measure);
  if (!pages.ok) return pages;
  for (const { width, height, marks } of pages.value) {
    document
      .addPage({ size: [width, height], margin: 0 })
      .lineCap('round')
      .lineJoin('round');
    for (const mark of marks) draw(document, mark, measure);
  }
  document.end();
  return accept(await buffer(document));
}

function layOutAll(
  puzzles: readonly Puzzle[],
  options: SheetOptions,
  measure: Measure,
): Result<Page[], PrintRefusal> {
  const pages: Page[] = [];
  for (const showKey of options.key ? [false, true] : [false]) {
    for (const [index, puzzle] of puzzles.entries()) {
      const copy = puzzles.length > 1 ? index + 1 : null;
      const sheet = layOutPages({ puzzle, options: worded(options), showKey, copy, measure });
      // The last, since a word from the list says more than one letter of the grid.
      const sample = textsOf(sheet.flatMap((page) => page.marks))
        .map(unprintableWord)
        .findLast(Boolean);
      if (sample) return refuse({ code: 'unprintable-script', sample });
      pages.push(...sheet);
      if (pages.length > MAX_PAGES) return refuse({ code: 'too-many-pages', max: MAX_PAGES });
    }
  }
  return accept(pages);
}

function measureWith(document: PDFKit.PDFDocument): Measure {
  return (text, font) => {
    document.font(faceOf(font).name, font.size);
    return inVisualOrder(text, false).reduce((width, piece) => width + document.widthOfString(piece), 0);
  };
}

function draw(document: PDFKit.PDFDocument, mark: Mark, measure: Measure): void {
  switch (mark.kind) {
    case 'group':
      document.save().translate(mark.x, mark.y);
      for (const inner of mark.marks) draw(document, inner, measure);
      document.restore();
      break;
    case 'path':
      document.path(mark.path).lineWidth(mark.width).stroke(mark.color);
      break;
    case 'text': {
      let left = mark.x - measure(mark.text, mark.font) * { left: 0, center: 0.5, right: 1 }[mark.align];
      document.font(faceOf(mark.font).name, mark.font.size).fillColor(mark.color);
      for (const piece of inVisualOrder(mark.text, mark.rightToLeft)) {
        document.text(piece, left, mark.y, { lineBreak: false, baseline: 'alphabetic' });
        left += document.widthOfString(piece);
      }
    }
  }
}
