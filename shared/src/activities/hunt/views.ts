import { itemAt } from '../../core/lists';
import { THEMES, type Theme } from '../../themes/themes';
import { entryOf, spellingOf } from '../../wordsearch/word';
import type { MemberId, Viewer } from '../activity';
import { showsClue } from './begin';
import { deadlineOf, hunterOf, scoresOf } from './hunters';
import { ownSource } from './shelf';
import type { Course, Hunter, HuntState } from './types';
import type {
  CourseView,
  FindView,
  HintView,
  HuntSeatView,
  HuntTableView,
  KeyView,
  ListView,
} from './view-types';

const titleOf = ({ id, title }: Theme): Pick<Theme, 'id' | 'title'> => ({ id, title });
const THEME_TITLES = { en: THEMES.en.map(titleOf), es: THEMES.es.map(titleOf) };

export function tableView(state: HuntState): HuntTableView {
  const { phase, settings, source, course, hunters } = state;
  const { mode, liveStandings } = settings;
  // Teammates aren't rivals, so in Together a find shows who made it even with standings off.
  const namesFinders = liveStandings || mode === 'together';
  return {
    phase,
    settings,
    source: {
      kind: source.kind,
      title: source.draft.title,
      theme: source.theme,
      language: source.draft.language,
      hasClues: source.draft.words.some(({ clue, bonus }) => clue !== '' && !bonus),
      ...(source.cluesOnly && { cluesOnly: true }),
    },
    shelved: state.shelved.map(({ kind, draft }) => ({ kind, title: draft.title })),
    hasDraft: state.hasDraft,
    hasFailed: state.hasFailed,
    themes: course ? null : THEME_TITLES,
    course: course && courseView(state, course),
    finds: course && mode !== 'own' ? findViews(course, hunters, namesFinders) : [],
    hints: course && mode === 'together' ? hintViews(course, hunters) : [],
    scores: course && liveStandings ? scoresOf(state, course) : [],
    standings: liveStandings ? state.standings : [],
    key: course && phase === 'over' ? keyView(course, namesFinders ? hunters : []) : null,
  };
}

export function seatView(state: HuntState, viewer: Viewer): HuntSeatView {
  const { course, standings } = state;
  const hunter = hunterOf(state, viewer.id);
  const own = hunter ? [hunter] : [];
  return {
    finds: course ? findViews(course, own, true) : [],
    hints: course ? hintViews(course, own) : [],
    endsAt: course && deadlineOf(course, hunter ?? course),
    isFinished: own.some(({ finishedAt }) => finishedAt !== null),
    standing: standings.find(({ member }) => member === viewer.id) ?? null,
    ownList: course ? null : listView(state, viewer.id),
    pending: [],
  };
}

function listView(state: HuntState, member: MemberId): ListView | null {
  const list = ownSource(state, 'list');
  if (list?.by !== member) return null;
  const { title, language, words } = list.draft;
  const entries = [...words, ...(list.tooShort ?? [])].map((word) => ({ clue: '', ...entryOf(word) }));
  return { title, language, entries };
}

function courseView({ settings }: HuntState, course: Course): CourseView {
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
}

/** One for each word that any of some hunters has found, the earliest first. */
function findViews({ puzzle }: Course, hunters: readonly Hunter[], namesFinders: boolean): FindView[] {
  const finds = hunters.flatMap(({ member, finds }) => finds.map((find) => ({ member, find })));
  const views = new Map<number, FindView & { by: MemberId[] }>();
  for (const { member, find } of finds.sort((one, other) => one.find.at - other.find.at)) {
    const { word, line } = find;
    const view = views.get(word) ?? { word, label: itemAt(puzzle.words, word).label, line, by: [] };
    if (namesFinders) view.by.push(member);
    views.set(word, view);
  }
  return [...views.values()];
}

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

function keyView(course: Course, hunters: readonly Hunter[]): KeyView {
  const finders = new Map(findViews(course, hunters, true).map(({ word, by }) => [word, by]));
  return {
    words: course.puzzle.words.map(({ label, letters, placement }, word) => ({
      word,
      label,
      line: { ...placement, length: letters.length },
      by: finders.get(word) ?? [],
    })),
    message: course.puzzle.message,
    leftOut: course.leftOut,
  };
}
