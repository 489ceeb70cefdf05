import { accept } from '../../core/result';
import { arrange } from '../../wordsearch/arrange/arrange';
import type { Activity, AddressedCue } from '../activity';
import { arrangingJobs, begin } from './begin';
import { nextWake } from './bots';
import { huntCommandSchema, huntSetupSchema, lineSchema, type HuntSettings } from './commands';
import { decideHunt } from './decide';
import { evolveHunt } from './evolve';
import { huntInLesson } from './lesson';
import { huntAtParty } from './party';
import { reactToNotice } from './react';
import { shelvedFor } from './shelf';
import { resolveSource, tableDraft } from './source';
import { summaryOf } from './summary';
import type { HuntCue, HuntEvent, HuntState, HuntTypes } from './types';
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

export const hunt: Activity<HuntTypes> = {
  setups: huntSetupSchema,
  commands: huntCommandSchema,
  keepsWork: false,
  upgrades: HUNT_UPGRADES,
  game: huntInLesson,
  party: huntAtParty,

  start(setup, context) {
    const { previous } = context;
    const source =
      previous && !setup.source
        ? accept(previous.source)
        : resolveSource(setup.source ?? { kind: 'theme', language: 'en' }, previous, context);
    if (!source.ok) return source;
    const carried = context.forgetsSettings ? null : previous;
    const settings = { ...(carried?.settings ?? DEFAULT_SETTINGS), ...setup.settings };
    const cluesOnly = setup.cluesOnly || source.value.cluesOnly;
    const lobby: HuntState = {
      phase: 'lobby',
      settings: cluesOnly ? { ...settings, list: 'clues' } : settings,
      source: cluesOnly ? { ...source.value, cluesOnly } : source.value,
      shelved: previous ? shelvedFor(source.value, previous) : [],
      hasDraft: tableDraft(context).ok,
      seed: null,
      stops: 0,
      hasFailed: false,
      course: null,
      hunters: [],
      reactionsDueAt: {},
      botsDueAt: {},
      standings: [],
    };
    return accept(setup.begin ? evolveHunt(lobby, begin(lobby, context)) : lobby);
  },
  decide: decideHunt,
  react: reactToNotice,
  evolve: evolveHunt,
  deadline: nextWake,
  jobs: arrangingJobs,
  work: ({ draft, seed }, onProgress) => arrange(draft, { seed, sizing: 'auto', onProgress }),

  summary: summaryOf,
  tableView,
  seatView,
  touches(event) {
    return 'member' in event && event.type !== 'time-added' ? [event.member] : 'table';
  },
  cues: cuesOf,
  // Anywhere else, a line would show rivals where a word is.
  presence: ({ phase, settings }) =>
    phase === 'hunting' && settings.mode === 'together' ? lineSchema : null,
};

/** Only reactions are for everyone. Others learn of a find from the view, if they may. */
function cuesOf(event: HuntEvent): AddressedCue<HuntCue>[] {
  switch (event.type) {
    case 'found':
      return [{ to: event.member, cue: { type: 'found', word: event.find.word } }];
    case 'hinted':
      return [{ to: event.member, cue: { type: 'hinted', word: event.hint.word } }];
    case 'missed':
      return [{ to: event.member, cue: { type: 'missed', line: event.line } }];
    case 'reacted':
      return [{ to: 'table', cue: { type: 'reacted', member: event.member, reaction: event.reaction } }];
    default:
      return [];
  }
}
