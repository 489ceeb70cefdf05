import { accept } from '../../core/result';
import type { Activity, AddressedCue, Context } from '../activity';
import { nextBotTurn, playBots } from '../word-games/bots';
import { soonest } from '../word-games/ending';
import { labelsOf, endOfPuzzle, type Course } from '../word-games/finding';
import { metProduct } from '../word-games/fresh-words';
import { arrangingJobs, begin, doArranging, openLobby } from '../word-games/lobby';
import { playerOf } from '../word-games/players';
import { reactToNotice } from '../word-games/react';
import { puzzleAlone } from '../word-games/solo';
import { summaryOf } from '../word-games/summary';
import {
  crosswordCommandSchema,
  crosswordSetupSchema,
  cursorSchema,
  type CrosswordSettings,
} from './commands';
import { decideCrossword } from './decide';
import { evolveCrossword } from './evolve';
import { CROSSWORD_GAME } from './game';
import { found, judged, releaseOf } from './judging';
import { crosswordInLesson } from './lesson';
import { crosswordAtParty } from './party';
import { BLANK_SHEET } from './sheet';
import type { CrosswordCue, CrosswordEvent, CrosswordState, CrosswordTypes, Solver } from './types';
import { seatView, tableView } from './views';

const DEFAULT_SETTINGS: CrosswordSettings = {
  mode: 'together',
  timeLimit: null,
  wordBank: false,
  difficulty: 'medium',
  liveStandings: true,
  ranksByTime: false,
  bots: [],
};

const BOT_WORD_MS = { easy: 40_000, medium: 26_000, hard: 15_000 };

export const crossword: Activity<CrosswordTypes> = {
  setups: crosswordSetupSchema,
  commands: crosswordCommandSchema,
  keepsWork: false,
  game: crosswordInLesson,
  solo: puzzleAlone<CrosswordTypes>(true, (state, member) =>
    [state.sharedSheet, playerOf(state, member)?.sheet].some(
      (sheet) => Object.keys(sheet?.letters ?? {}).length > 0,
    ),
  ),
  party: crosswordAtParty,

  start(setup, context) {
    const opened = openLobby(setup, DEFAULT_SETTINGS, context);
    if (!opened.ok) return opened;
    const source = { ...opened.value.source, ...(setup.cluesOnly && { cluesOnly: true as const }) };
    const lobby: CrosswordState = { ...opened.value, source, sharedSheet: BLANK_SHEET };
    return accept(setup.begin ? evolveCrossword(lobby, begin(CROSSWORD_GAME, lobby, context)) : lobby);
  },
  decide: decideCrossword,
  react(state, notice, context) {
    const { course } = state;
    const isDuringPlay = notice.type === 'deadline' && context.now < endOfPuzzle(state);
    return course && isDuringPlay
      ? takeTurns(state, course, context)
      : reactToNotice(CROSSWORD_GAME, state, notice, context);
  },
  evolve: evolveCrossword,
  deadline: (state) =>
    state.phase === 'playing'
      ? soonest(endOfPuzzle(state), nextBotTurn(state), ...state.players.map(releaseOf))
      : null,
  jobs: (state) => arrangingJobs(CROSSWORD_GAME, state),
  work: doArranging,

  product: ({ source, course }) => metProduct(source, course ? labelsOf(course) : []),
  summary: summaryOf,
  tableView,
  seatView,
  touches: (event) => ('member' in event && event.type !== 'time-added' ? [event.member] : 'table'),
  cues: cuesOf,
  presence: ({ phase, settings }) =>
    phase === 'playing' && settings.mode === 'together' ? cursorSchema : null,
};

/** Words that were held are judged, and then the bots play. */
function takeTurns(before: CrosswordState, course: Course, context: Context): CrosswordEvent[] {
  const { now } = context;
  const released = before.players
    .filter((solver) => releaseOf(solver) <= now)
    .reduce<CrosswordEvent[]>((events, { member }) => judged(before, course, member, events, now), []);
  const find = (state: CrosswordState, bot: Solver, word: number): CrosswordEvent[] =>
    judged(state, course, bot.member, found(state, course, bot, word, now), now);
  const rules = { wordMs: BOT_WORD_MS, find, evolve: evolveCrossword };
  return [...released, ...playBots(rules, released.reduce(evolveCrossword, before), course, context)];
}

function cuesOf(event: CrosswordEvent): AddressedCue<CrosswordCue>[] {
  if (event.type === 'found') return [{ to: event.member, cue: { type: 'found', word: event.find.word } }];
  if (event.type === 'missed') return [{ to: event.member, cue: { type: 'missed', word: event.word } }];
  if (event.type !== 'hinted' || event.hint.kind !== 'check') return [];
  const wrong = Object.values(event.letters).filter(({ verdict }) => verdict === 'wrong').length;
  return [{ to: event.member, cue: { type: 'checked', word: event.hint.word, wrong } }];
}
