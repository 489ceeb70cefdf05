import { graphemes } from '../../letters/letters';
import { isRightToLeft } from '../../letters/right-to-left';
import { INK, textMark, type Block, type Font, type Measure, type TextMark } from './marks';

export const LINE_HEIGHT = 1.3;

/** The room that text is set in, and its ordinary size there. */
export interface Column {
  readonly width: number;
  readonly textSize: number;
  readonly measure: Measure;
}

type Style = Partial<Font & Pick<TextMark, 'align' | 'color'>>;

export function paragraph(text: string, column: Column, style: Style = {}): Block {
  const { size = column.textSize, bold = false, align = 'left', color = INK } = style;
  const font = { size, bold };
  const lines = wrap(text, column.width, (part) => column.measure(part, font));
  const x = { left: 0, center: column.width / 2, right: column.width }[align];
  return {
    height: lines.length * size * LINE_HEIGHT,
    marks: lines.map((line, row) =>
      textMark(line, { x, y: size * (1 + row * LINE_HEIGHT) }, font, {
        align,
        color,
        rightToLeft: isRightToLeft(text),
      }),
    ),
  };
}

/** Breaks at spaces, and between letters only where a word is wider than a whole line. */
export function wrap(text: string, width: number, widthOf: (text: string) => number): string[] {
  const lines: string[] = [];
  const spaceWidth = widthOf(' ');
  let line = '';
  let used = 0;
  for (const word of text.split(' ')) {
    const pieces = widthOf(word) > width ? graphemes(word) : [word];
    pieces.forEach((piece, position) => {
      const spaced = position === 0 && line !== '';
      const pieceWidth = widthOf(piece);
      const extended = used + (spaced ? spaceWidth : 0) + pieceWidth;
      if (extended > width && line !== '') {
        lines.push(line);
        [line, used] = [piece, pieceWidth];
      } else {
        [line, used] = [line + (spaced ? ' ' : '') + piece, extended];
      }
    });
  }
  return line === '' ? lines : [...lines, line];
}
