import type { MemberId } from '@gridhall/shared/activities/activity';
import { lettersAlong, reversed, type LetterGrid, type Line } from '@gridhall/shared/activities/hunt/line';
import type { CourseView } from '@gridhall/shared/activities/hunt/view-types';
import type { FindView } from '@gridhall/shared/activities/word-games/find-views';

type Listing = LetterGrid & Pick<CourseView, 'list' | 'spellings'>;

/**
 * The words that some unjudged lines will find, unless someone else gets there first. A word behind a clue
 * and a bonus word are not among them, since only the server knows those.
 */
export function waitingFinds(
  course: Listing,
  found: readonly Pick<FindView, 'word'>[],
  lines: readonly Line[],
  member: MemberId,
): FindView[] {
  const taken = new Set(found.map(({ word }) => word));
  const findAlong = (line: Line): FindView[] => {
    const word = course.spellings.indexOf(lettersAlong(course, line)?.join('') ?? '');
    const entry = course.list[word];
    return entry && !taken.has(word) ? [{ word, label: entry.text, line, by: [member] }] : [];
  };
  return lines.flatMap((line) => {
    const [find] = [line, reversed(line)].flatMap(findAlong);
    if (find) taken.add(find.word);
    return find ?? [];
  });
}
