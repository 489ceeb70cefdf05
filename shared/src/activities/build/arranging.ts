import { dequal } from 'dequal/lite';
import { drawSeed } from '../../core/random';
import { accept, refuse, type Result } from '../../core/result';
import type { Size } from '../../grid/cell';
import type { Arranged } from '../../wordsearch/arrange/outcome';
import type { Context, Job, MemberId, Notice } from '../activity';
import { edited } from './edit';
import { withFiller } from './filling';
import { configure } from './setting-edits';
import { wordsById } from './changes';
import type {
  Arranging,
  BuildEvent,
  BuildRefusal,
  BuildState,
  BuildTypes,
  SharedDraft,
  SharedWord,
} from './types';

const MAX_ATTEMPTS = 5;

export function beginArranging(
  { draft, arranging }: BuildState,
  by: MemberId,
  size: Size | null,
  { random }: Context,
): Result<BuildEvent[], BuildRefusal> {
  if (arranging) return refuse({ code: 'already-arranging' });
  if (draft.words.length === 0) return refuse({ code: 'nothing-to-arrange' });
  return accept([{ type: 'arrange-began', by, seed: drawSeed(random), attempt: 1, size }]);
}

function jobId({ seed, attempt }: Arranging): string {
  return `${seed}-${attempt}`;
}

function atSize(draft: SharedDraft, size: Size | null): SharedDraft {
  const resized = size && configure(draft, { size });
  return resized?.ok ? resized.value : draft;
}

export function arrangingJobs({ arranging }: BuildState): Job<BuildTypes['jobInput']>[] {
  if (!arranging) return [];
  return [
    { id: jobId(arranging), input: { draft: atSize(arranging.from, arranging.size), seed: arranging.seed } },
  ];
}

export function finishArranging(state: BuildState, notice: Notice<BuildTypes['jobResult']>): BuildEvent[] {
  const { arranging, draft } = state;
  if (!arranging || !('id' in notice) || notice.id !== jobId(arranging)) return [];
  const { by, seed, attempt, size } = arranging;
  if (notice.type === 'job-failed')
    return [{ type: 'arrange-stopped', by, failure: { code: 'arrange-failed' } }];

  // A result for an older draft would lose a friend's edit, so the work starts again with that edit in it.
  if (!dequal(layoutOf(arranging.from), layoutOf(draft))) {
    if (attempt < MAX_ATTEMPTS) return [{ type: 'arrange-began', by, seed, attempt: attempt + 1, size }];
    return [{ type: 'arrange-stopped', by, failure: { code: 'kept-changing' } }];
  }
  if (!notice.result.ok) return [{ type: 'arrange-stopped', by, failure: notice.result.refusal }];

  const result = notice.result.value;
  const events = withFiller(
    state,
    edited(draft, merged(atSize(draft, size), result), by),
    () => result.draft.filler,
  );
  return [...events, { type: 'arranged', by, left: result.unplaced.length, workingSize: result.workingSize }];
}

/** All that an arrangement depends on. A title, a clue or a bonus mark can change without spoiling one. */
function layoutOf(draft: SharedDraft): unknown {
  const words = draft.words.map(({ id, letters, pinned, placement }) => ({ id, letters, pinned, placement }));
  return { ...draft, words, title: '', lowerCase: false, filler: [] };
}

function merged(draft: SharedDraft, { draft: arranged, unplaced }: Arranged<SharedWord>): SharedDraft {
  const places = wordsById({ ...draft, words: arranged.words });
  const reasons = new Map(unplaced.map(({ word, reason }) => [word.id, reason]));
  const words = draft.words.map((word): SharedWord => {
    const code = reasons.get(word.id);
    const placement = places.get(word.id)?.placement ?? null;
    return { ...word, placement, pinned: word.pinned && placement !== null, setback: code ? { code } : null };
  });
  return { ...draft, size: arranged.size, holes: arranged.holes, loose: arranged.loose, words };
}
