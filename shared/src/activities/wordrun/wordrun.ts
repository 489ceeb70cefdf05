import { accept } from '../../core/result';
import type { Activity } from '../activity';
import { endOfRound, soonest } from '../word-games/ending';
import { metProduct } from '../word-games/fresh-words';
import { begin, openLobby } from '../word-games/lobby';
import { RESULTS_MS } from '../word-games/party';
import { reactToNotice } from '../word-games/react';
import { wordRunCommandSchema, wordRunSetupSchema, type WordRunSettings } from './commands';
import { decideWordRun } from './decide';
import { evolveWordRun } from './evolve';
import { labelsOf, WORD_RUN_GAME } from './game';
import { wordRunInLesson } from './lesson';
import { wordRunAlone } from './solo';
import { summaryOf } from './summary';
import type { WordRunState, WordRunTypes } from './types';
import { seatView, tableView } from './views';

const DEFAULT_SETTINGS: WordRunSettings = { asks: 'word', timeLimit: null, liveStandings: true };

export const wordrun: Activity<WordRunTypes> = {
  setups: wordRunSetupSchema,
  commands: wordRunCommandSchema,
  keepsWork: false,
  game: wordRunInLesson,
  solo: wordRunAlone,
  party: {
    forms: [],
    result: ({ phase, settings, standings }) =>
      phase === 'over'
        ? {
            places: settings.liveStandings
              ? standings.map(({ member, place, gems }) => ({ member, place, score: gems }))
              : [],
            feats: [],
            endingMs: RESULTS_MS,
            next: null,
          }
        : null,
  },

  start(setup, context) {
    const opened = openLobby(setup, DEFAULT_SETTINGS, context);
    if (!opened.ok) return opened;
    const lobby: WordRunState = { ...opened.value, review: setup.review ?? [] };
    if (!setup.begin) return accept(lobby);
    const begun = evolveWordRun(lobby, begin(WORD_RUN_GAME, lobby, context));
    const { source } = begun;
    // A class may have a table for each pupil, and nobody there can play the list again.
    return accept(
      context.actor.directs
        ? begun
        : { ...begun, source: { ...source, draft: { ...source.draft, words: [] } } },
    );
  },
  decide: decideWordRun,
  react: (state, notice, context) => reactToNotice(WORD_RUN_GAME, state, notice, context),
  evolve: evolveWordRun,
  deadline: (state) => soonest(endOfRound(state)),

  product: ({ source, course }) => metProduct(source, course ? labelsOf(course) : []),
  summary: summaryOf,
  tableView,
  seatView,
  touches: (event) => ('member' in event && event.type !== 'time-added' ? [event.member] : 'table'),
  cues: () => [],
};
