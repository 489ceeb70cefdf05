import { itemAt } from '../../core/lists';
import { remembered } from '../../core/remember';
import { spellingOf } from '../../wordsearch/word';
import type { Viewer } from '../activity';
import { seatFinds, tableFinds } from '../word-games/find-views';
import type { Course } from '../word-games/finding';
import { labelsOf } from '../word-games/finding';
import { playerOf } from '../word-games/players';
import { entrantView, lobbyView } from '../word-games/views';
import { showsClue } from './game';
import type { Hunter, HuntState } from './types';
import type { CourseView, HintView, HuntSeatView, HuntTableView } from './view-types';

export function tableView(state: HuntState): HuntTableView {
  const { phase, settings, course, players: hunters } = state;
  return {
    ...lobbyView(state, labelsOf),
    phase: phase === 'playing' ? 'hunting' : phase,
    course: course && courseView(course, settings),
    ...tableFinds(state),
    hints: course && settings.mode === 'together' ? hintViews(course, hunters) : [],
  };
}

export function seatView(state: HuntState, viewer: Viewer): HuntSeatView {
  const { course } = state;
  const hunter = playerOf(state, viewer.id);
  const own = hunter ? [hunter] : [];
  return {
    ...seatFinds(state, viewer.id),
    hints: course ? hintViews(course, own) : [],
    ...entrantView(state, viewer.id),
    pending: [],
  };
}

const courseView = remembered((course: Course, settings: HuntState['settings']): CourseView => {
  const { puzzle, listed } = course;
  return {
    size: puzzle.size,
    cells: puzzle.cells,
    language: puzzle.language,
    lowerCase: puzzle.lowerCase,
    list: puzzle.words.slice(0, listed).map((word) => {
      const isClue = showsClue(settings, word);
      return { text: isClue ? word.clue : word.label, isClue };
    }),
    spellings: puzzle.words
      .slice(0, listed)
      .map((word) => (showsClue(settings, word) ? null : spellingOf(word))),
    bonusCount: puzzle.words.length - listed,
    leftOutCount: course.leftOut.length,
    hasMessage: puzzle.message !== null,
    startsAt: course.startsAt,
  };
});

function hintViews({ puzzle }: Course, hunters: readonly Hunter[]): HintView[] {
  const hints = hunters.flatMap((hunter) => hunter.hints).sort((one, other) => one.at - other.at);
  return hints
    .filter(({ step }) => step === 1)
    .map(({ word }) => {
      const { row, col, direction } = itemAt(puzzle.words, word).placement;
      const hasDirection = hints.some((hint) => hint.word === word && hint.step === 2);
      return { word, start: { row, col }, direction: hasDirection ? direction : null };
    });
}
