import { itemAt } from '../../core/lists';
import { remembered } from '../../core/remember';
import { extraLetters } from '../../letters/extra-letters';
import { toLetters } from '../../letters/letters';
import type { Viewer } from '../activity';
import type { ListedWord } from '../lesson-rules';
import { playerOf } from '../word-games/players';
import { entrantView, lobbyView } from '../word-games/views';
import { answerOf, promptOf, sideFor } from './answers';
import { mayChoose } from './asking';
import { labelsOf, scoresOf } from './game';
import type { Side } from './sides';
import type { Course, Runner, WordRunState } from './types';
import { isCopying, isNear } from './verdicts';
import type { QuestionView, RunView, WordRunSeatView, WordRunTableView, WordView } from './view-types';

export function tableView(state: WordRunState): WordRunTableView {
  const { phase, course, settings } = state;
  return {
    ...lobbyView(state, labelsOf),
    phase,
    course: course && { board: course.board, wordCount: course.words.length, startsAt: course.startsAt },
    scores: course && settings.liveStandings ? scoresOf(state, course) : [],
    standings: settings.liveStandings ? state.standings : [],
  };
}

export function seatView(state: WordRunState, viewer: Viewer): WordRunSeatView {
  const { course, phase, settings } = state;
  const runner = playerOf(state, viewer.id);
  const entrant = entrantView(state, viewer.id);
  const isOver = phase === 'over' || entrant.isFinished;
  return {
    ...entrant,
    run: course && runner ? runView(course, settings.asks, runner) : null,
    recap:
      course && isOver
        ? course.words
            .map((word, id) => ({
              ...wordView(word),
              isReview: id >= course.listed,
              first: runner?.firsts[id] ?? null,
            }))
            .filter(({ first }) => first !== null || phase === 'over')
        : null,
  };
}

function wordView({ entry: { label, clue = '' }, language }: ListedWord): WordView {
  return { label, clue, language };
}

function runView(course: Course, asks: Side, runner: Runner): RunView {
  const { at, items, moves, gems, queue, last, turn } = runner;
  return {
    at,
    items,
    moves,
    gems,
    wordsLeft: queue.length,
    question: queue[0] === undefined ? null : questionView(course, asks, runner, queue[0]),
    last: last && {
      turn,
      verdict: last.verdict,
      text: last.text,
      moves: last.moves,
      word: isNear(last.verdict) ? null : wordView(itemAt(course.words, last.word)),
    },
    isWaiting: false,
  };
}

function questionView(course: Course, asks: Side, runner: Runner, id: number): QuestionView {
  const word = itemAt(course.words, id);
  const language = sideFor(word, asks) === 'word' ? word.language : null;
  const toCopy = isCopying(runner) ? answerOf(word, asks) : null;
  // With these, even a word in a script that the device can't type can be copied.
  const copied = toLetters(toCopy ?? '', { language: word.language, keepAccents: true }).filter(
    (letter) => letter > 'Z',
  );
  return {
    turn: runner.turn,
    prompt: promptOf(word, asks),
    isJumble: !word.entry.clue,
    isReview: id >= course.listed,
    language,
    extraLetters: [...new Set([...keysFor(course.words, asks), ...copied])],
    mayChoose: mayChoose(course, asks, runner),
    choices: runner.choices?.map((choice) => answerOf(itemAt(course.words, choice), asks)) ?? null,
    toCopy,
  };
}

/** The same for every question, so that they say nothing of any one answer. */
const keysFor = remembered((words: Course['words'], asks: Side): string[] =>
  extraLetters(
    asks === 'word' ? itemAt(words, 0).language : 'und',
    words.map((word) => answerOf(word, asks)),
  ),
);
