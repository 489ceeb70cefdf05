import { accept } from '../../core/result';
import { itemAt } from '../../core/lists';
import type { Activity, AddressedCue, Context } from '../activity';
import { nextBotTurn, playBots } from '../word-games/bots';
import { soonest } from '../word-games/ending';
import { labelsOf, endOfPuzzle, type Course } from '../word-games/finding';
import { metProduct } from '../word-games/fresh-words';
import { arrangingJobs, begin, doArranging, openLobby } from '../word-games/lobby';
import { reactToNotice } from '../word-games/react';
import { puzzleAlone } from '../word-games/solo';
import { summaryOf } from '../word-games/summary';
import { huntCommandSchema, huntSetupSchema, lineSchema, type HuntSettings } from './commands';
import { decideHunt } from './decide';
import { evolveHunt } from './evolve';
import { HUNT_GAME } from './game';
import { huntInLesson } from './lesson';
import { judgeMark } from './marking';
import { huntAtParty } from './party';
import type { HuntCue, Hunter, HuntEvent, HuntState, HuntTypes } from './types';
import { HUNT_UPGRADES } from './upgrades';
import { seatView, tableView } from './views';

const DEFAULT_SETTINGS: HuntSettings = {
  mode: 'together',
  timeLimit: null,
  list: 'words',
  difficulty: 'medium',
  liveStandings: true,
  ranksByTime: false,
  bots: [],
};

const BOT_WORD_MS = { easy: 24_000, medium: 15_000, hard: 8000 };

export const hunt: Activity<HuntTypes> = {
  setups: huntSetupSchema,
  commands: huntCommandSchema,
  keepsWork: false,
  upgrades: HUNT_UPGRADES,
  game: huntInLesson,
  solo: puzzleAlone<HuntTypes>(false),
  party: huntAtParty,

  start(setup, context) {
    const opened = openLobby(setup, DEFAULT_SETTINGS, context);
    if (!opened.ok) return opened;
    const { settings, source } = opened.value;
    const lobby: HuntState = {
      ...opened.value,
      reactionsDueAt: {},
      ...((setup.cluesOnly || source.cluesOnly) && {
        settings: settings.list === 'words' ? { ...settings, list: 'clues' } : settings,
        source: { ...source, cluesOnly: true },
      }),
    };
    return accept(setup.begin ? evolveHunt(lobby, begin(HUNT_GAME, lobby, context)) : lobby);
  },
  decide: decideHunt,
  react(state, notice, context) {
    const isBotsTurn =
      notice.type === 'deadline' && context.now < endOfPuzzle(state) && state.settings.bots.length > 0;
    return isBotsTurn && state.course
      ? huntWithBots(state, state.course, context)
      : reactToNotice(HUNT_GAME, state, notice, context);
  },
  evolve: evolveHunt,
  deadline: (state) => soonest(endOfPuzzle(state), nextBotTurn(state)),
  jobs: (state) => arrangingJobs(HUNT_GAME, state),
  work: doArranging,

  product: ({ source, course }) => metProduct(source, course ? labelsOf(course) : []),
  summary: summaryOf,
  tableView,
  seatView,
  touches(event) {
    return 'member' in event && event.type !== 'time-added' ? [event.member] : 'table';
  },
  cues: cuesOf,
  // Anywhere else, a line would show rivals where a word is.
  presence: ({ phase, settings }) =>
    phase === 'playing' && settings.mode === 'together' ? lineSchema : null,
};

function huntWithBots(before: HuntState, course: Course, context: Context): HuntEvent[] {
  const find = (state: HuntState, bot: Hunter, word: number): HuntEvent[] => {
    const { placement, letters } = itemAt(course.puzzle.words, word);
    const marked = judgeMark(
      state,
      course,
      bot,
      { line: { ...placement, length: letters.length }, word },
      context.now,
    );
    return marked.ok ? marked.value : [];
  };
  return playBots({ wordMs: BOT_WORD_MS, find, evolve: evolveHunt }, before, course, context);
}

/** Only reactions are for everyone. Others learn of a find from the view, if they may. */
function cuesOf(event: HuntEvent): AddressedCue<HuntCue>[] {
  switch (event.type) {
    case 'found':
      return [{ to: event.member, cue: { type: 'found', word: event.find.word } }];
    case 'hinted':
      return [{ to: event.member, cue: { type: 'hinted', word: event.hint.word } }];
    case 'missed':
      return [
        {
          to: event.member,
          cue: { type: 'missed', line: event.line, ...(event.isOtherClue && { isOtherClue: true }) },
        },
      ];
    case 'reacted':
      return [{ to: 'table', cue: { type: 'reacted', member: event.member, reaction: event.reaction } }];
    default:
      return [];
  }
}
