import bidiFactory from 'bidi-js';

const bidi = bidiFactory();

const HAS_RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\u2066]/u;
const ISOLATES = /[\u2066-\u2069]/;
/** A Hebrew or Arabic word, any other word, or one character. */
const PIECE =
  /(?:(?=\p{L})[\p{scx=Hebrew}\p{scx=Arabic}][\p{M}\u200c\u200d]*)+|[^\P{L}\p{scx=Hebrew}\p{scx=Arabic}](?:\p{M}|[^\P{L}\p{scx=Hebrew}\p{scx=Arabic}])*|[^]/gu;

/**
 * A line as pieces to be drawn one after another, from the left. PDFKit joins and turns round the letters
 * of one Hebrew or Arabic word, but knows nothing of the order of words, numbers and brackets.
 */
export function inVisualOrder(text: string, rightToLeft: boolean): string[] {
  if (!rightToLeft && !HAS_RIGHT_TO_LEFT.test(text)) return [text];
  const embedding = bidi.getEmbeddingLevels(text, rightToLeft ? 'rtl' : 'ltr');
  const mirrored = bidi.getMirroredCharactersMap(text, embedding.levels);
  const pieces = new Map(Array.from(text.matchAll(PIECE), (piece) => [piece.index, piece[0]]));
  return bidi
    .getReorderedIndices(text, embedding)
    .flatMap((index) => mirrored.get(index) ?? pieces.get(index) ?? [])
    .filter((piece) => !ISOLATES.test(piece));
}
