import { lettersAlong, reversed, type LetterGrid, type Line } from '@gridhall/shared/activities/hunt/line';
import type { CourseView } from '@gridhall/shared/activities/hunt/view-types';
import type { FindView } from '@gridhall/shared/activities/word-games/find-views';
import { range } from '@gridhall/shared/core/lists';
import { lastCell } from '@gridhall/shared/grid/direction';

/**
 * The word still to be found that a line covers most of, as CHIEN does of "le chien". Never one behind a clue, nor one
 * that a decoy only resembles.
 */
export function nearlyMarked(
  course: LetterGrid & Pick<CourseView, 'list' | 'spellings'>,
  found: readonly Pick<FindView, 'word'>[],
  line: Line,
): string | null {
  for (const longer of [line, reversed(line)].flatMap(extensionsOf)) {
    const word = course.spellings.indexOf(lettersAlong(course, longer)?.join('') ?? '');
    const entry = course.list[word];
    if (entry && !entry.isClue && !found.some((find) => find.word === word)) return entry.text;
  }
  return null;
}

/** The lines in the same direction that hold this one, and are less than twice as long. */
function extensionsOf(line: Line): Line[] {
  return range(line.length).flatMap((added) =>
    range(added + 1).map((before) => ({
      ...line,
      ...lastCell(line, 1 - before),
      length: line.length + added,
    })),
  );
}
