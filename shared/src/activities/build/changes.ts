import { dequal } from 'dequal/lite';
import { resizeLayer } from '../../grid/cell';
import { toLetters } from '../../letters/letters';
import { messageIndexes } from '../../wordsearch/shown-letters';
import type { Parts, SharedDraft, SharedSettings, SharedWord, Change } from './types';

export function wordsById(draft: SharedDraft): Map<string, SharedWord> {
  return new Map(draft.words.map((word) => [word.id, word]));
}

/** The secret message, if it is too long for the blanks. */
export function waitingMessage(draft: SharedDraft): string | null {
  if (draft.isCrossword) return null;
  return messageIndexes(draft).length < toLetters(draft.message, draft).length ? draft.message : null;
}

/** What differs between two drafts, filler aside; null if nothing does. */
export function changeBetween(before: SharedDraft, after: SharedDraft): Change | null {
  const [old, fresh] = [wordsById(before), wordsById(after)];
  const ids = [...new Set([...old.keys(), ...fresh.keys()])].filter(
    (id) => !dequal(old.get(id), fresh.get(id)),
  );
  const keys = (Object.keys(after) as (keyof SharedDraft)[]).filter(
    (key): key is keyof SharedSettings =>
      key !== 'words' && key !== 'filler' && !dequal(before[key], after[key]),
  );
  if (ids.length === 0 && keys.length === 0) return null;
  // These go by cell index, so they only make sense together with the size that they were made for.
  const layout = ['size', 'shape', 'holes', 'loose'] as const;
  const changed = layout.some((key) => keys.includes(key)) ? [...keys, ...layout] : keys;
  // A flag that is left out is stored as false, since undefined is lost on the way to the disk.
  const partsOf = (draft: SharedDraft, words: Map<string, SharedWord>): Parts => ({
    words: ids.map((id) => ({ id, word: words.get(id) ?? null })),
    settings: Object.fromEntries(changed.map((key) => [key, draft[key] ?? false])),
  });
  return {
    before: partsOf(before, old),
    after: partsOf(after, fresh),
    lettering: { language: before.language, keepAccents: before.keepAccents },
    waitingMessage: waitingMessage(before),
  };
}

export function withParts(draft: SharedDraft, { words, settings }: Parts): SharedDraft {
  const replaced = new Set(words.map(({ id }) => id));
  const kept = draft.words.filter((word) => !replaced.has(word.id));
  return {
    ...draft,
    ...settings,
    words: [...kept, ...words.flatMap(({ word }) => word ?? [])].sort(
      (one, other) => one.order - other.order,
    ),
    filler: settings.size ? resizeLayer(draft.filler, draft.size, settings.size, '') : draft.filler,
  };
}
