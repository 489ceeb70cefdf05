import { lettersAlong, reversed, type LetterGrid, type Line } from '@gridhall/shared/activities/hunt/line';
import type { CourseView } from '@gridhall/shared/activities/hunt/view-types';
import type { FindView } from '@gridhall/shared/activities/word-games/find-views';

/** The word still to be found that a line spells most of, as CHIEN does of "le chien". Never one behind a clue. */
export function nearlyMarked(
  course: LetterGrid & Pick<CourseView, 'list' | 'spellings'>,
  found: readonly Pick<FindView, 'word'>[],
  line: Line,
): string | null {
  const readings = [line, reversed(line)].map((one) => lettersAlong(course, one)?.join('') ?? '');
  const nearly = course.spellings.findIndex(
    (spelling, word) =>
      spelling &&
      !found.some((find) => find.word === word) &&
      readings.some((letters) => letters.length > spelling.length / 2 && spelling.includes(letters)),
  );
  return course.list[nearly]?.text ?? null;
}
