import { itemAt, range } from '../../core/lists';
import { remembered } from '../../core/remember';
import { jumbleOf, lengthsOf } from '../../crosswords/clues';
import { isDown } from '../../crosswords/puzzle';
import { extraLetters } from '../../letters/extra-letters';
import { spellingOf } from '../../wordsearch/word';
import type { Viewer } from '../activity';
import { seatFinds, tableFinds } from '../word-games/find-views';
import type { Course } from '../word-games/finding';
import { labelsOf } from '../word-games/finding';
import { playerOf } from '../word-games/players';
import { entrantView, lobbyView } from '../word-games/views';
import { solvedBy, wordCells } from './reading';
import { BLANK_SHEET } from './sheet';
import type { CrosswordState } from './types';
import type { CourseView, CrosswordSeatView, CrosswordTableView } from './view-types';

export function tableView(state: CrosswordState): CrosswordTableView {
  const { phase, course, sharedSheet } = state;
  const finding = tableFinds(state);
  const shown = course && phase === 'over' ? range(course.listed).map((word) => ({ word })) : finding.finds;
  return {
    ...lobbyView(state, labelsOf),
    ...finding,
    phase,
    course: course && courseView(course, state.settings.wordBank && !state.source.cluesOnly),
    sheet: {
      letters: sharedSheet.letters,
      tried: sharedSheet.tried,
      solved: course ? solvedBy(course, shown) : {},
    },
  };
}

export function seatView(state: CrosswordState, viewer: Viewer): CrosswordSeatView {
  const { course, settings } = state;
  const solver = playerOf(state, viewer.id);
  const { letters, tried } = solver?.sheet ?? BLANK_SHEET;
  return {
    ...entrantView(state, viewer.id),
    ...seatFinds(state, viewer.id),
    sheet: {
      letters,
      tried,
      solved: course && solver && settings.mode === 'own' ? solvedBy(course, solver.finds) : {},
    },
    isHeld: solver?.isHeld ?? false,
  };
}

const COMPOSED_SCRIPTS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/** Made once, since nothing in it changes during a round, and every keystroke asks. */
const courseView = remembered((course: Course, hasBank: boolean): CourseView => {
  const { size, language, keepAccents, lowerCase, words } = course.puzzle;
  const bank = hasBank ? words.map(({ label }) => label) : [];
  return {
    size,
    language,
    keepAccents,
    lowerCase,
    list: words.map((word, id) => ({
      number: word.number ?? 0,
      isDown: isDown(word),
      cells: itemAt(wordCells(course), id),
      text: word.clue || jumbleOf(word.letters),
      isJumble: word.clue === '',
      lengths: lengthsOf(word),
    })),
    extraLetters: extraLetters(language, words.map(spellingOf)),
    isComposed: words.some((word) => COMPOSED_SCRIPTS.test(spellingOf(word))),
    bank: bank.sort((one, other) => one.localeCompare(other, language)),
    leftOutCount: course.leftOut.length,
    startsAt: course.startsAt,
  };
});
