import { dequal } from 'dequal/lite';
import { accept } from '../../core/result';
import { arrange } from '../../wordsearch/arrange/arrange';
import { checkDraft } from '../../wordsearch/check-draft';
import { bareDraft, emptyDraft } from '../../wordsearch/draft';
import { drawFiller, mendFiller, mendLoose } from '../../wordsearch/filler';
import { playableDraft } from '../../wordsearch/playable';
import { presetFor } from '../../wordsearch/presets';
import { settingsSchema } from '../../wordsearch/schemas';
import type { Activity, AddressedCue } from '../activity';
import { keepersOf, shownHistory } from '../history';
import { arrangingJobs, beginArranging, finishArranging } from './arranging';
import { buildCommandSchema, buildPresenceSchema, buildSetupSchema } from './commands';
import { decideEdit, edited } from './edit';
import { workspaceOf, evolveBuild } from './evolve';
import { withFiller } from './filling';
import { buildRoundKind } from './round-kind';
import { flawsOf, hasSameLetters } from './same-letters';
import { summaryOf, textsIn } from './summary';
import type { BuildCue, BuildEvent, BuildTypes, SharedDraft } from './types';

export const build: Activity<BuildTypes> = {
  setups: buildSetupSchema,
  commands: buildCommandSchema,
  keepsWork: true,
  // Version 2 may be a crossword.
  upgrades: [{}],
  workshop: {
    ...buildRoundKind,
    fields: { isCrossword: settingsSchema.entries.isCrossword },
    setup: ({ isCrossword = false }, { lesson }) => ({ language: lesson.language, isCrossword }),
    snag({ draft }) {
      if (!playableDraft(bareDraft(draft)).ok) return 'nothing-to-play';
      return flawsOf(draft).some(({ kind }) => kind === 'rude') ? 'rude' : null;
    },
  },

  start({ language = 'en', isCrossword, draft: opened }, { actor, random }) {
    const empty = emptyDraft(language);
    const checked = opened
      ? checkDraft(opened)
      : accept({
          ...empty,
          ...(isCrossword && { isCrossword }),
          directions: presetFor(empty, empty.difficulty),
          filler: drawFiller(empty, random),
        });
    if (!checked.ok) return checked;
    const words = checked.value.words.map((word, order) => {
      return { ...word, id: `opened-${order}`, author: actor.id, backers: [], order, setback: null };
    });
    const draft: SharedDraft = { ...checked.value, words, sizing: opened ? 'fixed' : 'auto' };
    return accept({ draft, histories: {}, arranging: null, workingSize: null });
  },

  decide(state, command, context) {
    const { actor, random } = context;
    const { draft } = state;
    if (command.type === 'arrange') return beginArranging(state, actor.id, command.size ?? null, context);
    if (command.type === 'cancel-arrange') {
      return accept(state.arranging ? [{ type: 'arrange-stopped', by: actor.id, failure: null }] : []);
    }
    const events =
      command.type === 'mend-loose'
        ? accept(edited(draft, { ...draft, loose: mendLoose(draft, random) }, actor.id))
        : decideEdit(workspaceOf(state, actor.id), command, actor.id);
    if (!events.ok) return events;
    const fill = (after: SharedDraft): readonly string[] => {
      if (hasSameLetters(draft, after)) return after.filler;
      return after.difficulty === draft.difficulty ? mendFiller(after, random) : drawFiller(after, random);
    };
    return accept(withFiller(state, events.value, fill));
  },

  react: finishArranging,
  evolve: evolveBuild,
  summary: summaryOf,
  textsIn,
  product: ({ draft }) => ({ kind: 'draft', draft }),
  jobs: arrangingJobs,
  work: ({ draft, seed }, onProgress) => arrange(draft, { seed, sizing: draft.sizing, onProgress }),

  tableView: ({ draft, arranging, workingSize }) => ({
    draft,
    flaws: flawsOf(draft),
    arranger: arranging?.by ?? null,
    workingSize,
  }),
  seatView: (state, viewer) => ({ history: shownHistory(workspaceOf(state, viewer.id).history) }),
  touches: (event, { histories }) =>
    event.type === 'edited' || event.type === 'step-skipped' ? keepersOf(histories) : [],
  cues: cuesOf,
  presence: () => buildPresenceSchema,
};

function cuesOf(event: BuildEvent): AddressedCue<BuildCue>[] {
  if (event.type === 'step-skipped') return [{ to: event.by, cue: event }];
  if (event.type === 'arranged' || event.type === 'arrange-stopped') return [{ to: 'table', cue: event }];
  if (event.type !== 'edited') return [];
  const { before, after } = event.step;
  const words = after.words.flatMap(({ word }, index) =>
    word?.setback && !dequal(word.setback, before.words[index]?.word?.setback) ? [word] : [],
  );
  return words.length > 0 ? [{ to: 'table', cue: { type: 'set-back', by: event.by, words } }] : [];
}
