import { isRightToLeft } from '../../letters/right-to-left';

// A sheet is laid out once, as marks, which SVG and PDF each draw. Lengths are in points, and y runs down.

export const INK = '#111111';
/** Dark enough to come through a photocopier. */
export const MUTED = '#666666';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Font {
  readonly size: number;
  readonly bold: boolean;
}

export type Measure = (text: string, font: Font) => number;

/** One line of text. `y` is its baseline. */
export interface TextMark extends Point {
  readonly kind: 'text';
  readonly text: string;
  readonly font: Font;
  readonly align: 'left' | 'center' | 'right';
  readonly color: string;
  /** Whether its paragraph runs right to left, which a line that begins with a Latin word can't show. */
  readonly rightToLeft: boolean;
}

/** A line that is stroked and never filled, in SVG's path syntax. */
interface PathMark {
  readonly kind: 'path';
  readonly path: string;
  readonly width: number;
  readonly color: string;
}

interface GroupMark extends Point {
  readonly kind: 'group';
  readonly marks: readonly Mark[];
}

export type Mark = TextMark | PathMark | GroupMark;

/** Marks that stay together on a page, placed from their own top left. */
export interface Block {
  readonly height: number;
  readonly marks: readonly Mark[];
}

export interface Page extends Block {
  readonly width: number;
}

export function textMark(
  text: string,
  at: Point,
  font: Font,
  {
    align = 'left',
    color = INK,
    rightToLeft = isRightToLeft(text),
  }: Partial<Pick<TextMark, 'align' | 'color' | 'rightToLeft'>> = {},
): TextMark {
  return { kind: 'text', text, x: at.x, y: at.y, font, align, color, rightToLeft };
}

export function pathMark(path: string, width: number, color = INK): PathMark {
  return { kind: 'path', path, width, color };
}

export function moved(marks: readonly Mark[], x: number, y: number): Mark {
  return { kind: 'group', x, y, marks };
}

export function space(height: number): Block {
  return { height, marks: [] };
}

export function heightOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, block) => sum + block.height, 0);
}

export function stacked(blocks: readonly Block[]): Block {
  let height = 0;
  const marks = blocks.flatMap((block) => {
    const top = height;
    height += block.height;
    return top === 0 ? block.marks : [moved(block.marks, 0, top)];
  });
  return { height, marks };
}

export function textsOf(marks: readonly Mark[]): TextMark[] {
  return marks.flatMap((mark) => {
    if (mark.kind === 'group') return textsOf(mark.marks);
    return mark.kind === 'text' ? [mark] : [];
  });
}

/** A hundredth of a point is finer than any printer, and keeps files small. */
export function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}

export function coordinates({ x, y }: Point): string {
  return `${rounded(x)} ${rounded(y)}`;
}

export function linePath(from: Point, length: number): string {
  return `M${coordinates(from)}h${rounded(length)}`;
}
