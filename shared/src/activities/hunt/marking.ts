import { itemAt } from '../../core/lists';
import { accept, refuse, type Result } from '../../core/result';
import { spellingOf } from '../../wordsearch/word';
import { spent, waitFor } from '../word-games/allowance';
import { findsOnList, isListDone, type Course, type Find } from '../word-games/finding';
import { lettersAlong, reversed, type Line } from './line';
import { MISSES, SHARE_MS } from './pace';
import type { Hunter, HuntEvent, HuntRefusal, HuntState } from './types';

export function judgeMark(
  state: HuntState,
  course: Course,
  hunter: Hunter,
  { line, word: selected }: { readonly line: Line; readonly word?: number },
  now: number,
): Result<HuntEvent[], HuntRefusal> {
  const { member, missesDueAt } = hunter;
  // Before any judging: if right lines got through, a script would lose nothing by the wait.
  const waitMs = waitFor(MISSES, missesDueAt, now);
  if (waitMs > 0) return refuse({ code: 'slow-down', waitMs });
  const letters = lettersAlong(course.puzzle, line);
  if (!letters) return refuse({ code: 'not-a-line' });

  const idOf = (read: string[]): number =>
    course.puzzle.words.findIndex(
      (word) => word.letters.length === read.length && spellingOf(word) === read.join(''),
    );
  const spelled: Find[] = [
    { word: idOf(letters), line, at: now },
    { word: idOf(letters.toReversed()), line: reversed(line), at: now },
  ].filter(({ word }) => word >= 0);
  if (spelled.length === 0)
    return accept([{ type: 'missed', member, line, dueAt: spent(MISSES, missesDueAt, now) }]);

  const crossedOff = findsOnList(state, hunter);
  const isShareable = (earlier: Find): boolean =>
    state.settings.mode === 'grab' && now - earlier.at <= SHARE_MS && !hunter.finds.includes(earlier);
  const open = spelled.filter(({ word }) =>
    crossedOff.filter((earlier) => earlier.word === word).every(isShareable),
  );
  if (open.length === 0) return refuse({ code: 'already-found' });
  const find = open.find(({ word }) => state.settings.list !== 'matched' || answers(course, word, selected));
  if (!find)
    return accept([
      { type: 'missed', member, line, isOtherClue: true, dueAt: spent(MISSES, missesDueAt, now) },
    ]);
  const found: HuntEvent = { type: 'found', member, find };
  const isDone = state.settings.mode === 'own' && isListDone(course, [...crossedOff, find]);
  return accept(isDone ? [found, { type: 'finished', member, at: now }] : [found]);
}

/** A word that has no clue needs none selected, and two words with one clue answer either. */
function answers({ puzzle: { words }, listed }: Course, word: number, selected = -1): boolean {
  const { clue } = itemAt(words, word);
  return word >= listed || clue === '' || (selected < listed && clue === words[selected]?.clue);
}
