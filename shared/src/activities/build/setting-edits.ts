import { dequal } from 'dequal/lite';
import { range } from '../../core/lists';
import { accept, refuse, type Result } from '../../core/result';
import { whyNotPlace } from '../../crosswords/fit';
import { areaOf, cellAt, indexOf, isInside, resizeLayer, type Size } from '../../grid/cell';
import { DIRECTIONS } from '../../grid/direction';
import { toLetters } from '../../letters/letters';
import { tidyText } from '../../letters/text';
import type { Shape } from '../../wordsearch/draft';
import { presetFor } from '../../wordsearch/presets';
import { freeIndexes } from '../../wordsearch/shown-letters';
import { holesOf } from '../../wordsearch/shapes';
import { makeListedWord, spellingOf } from '../../wordsearch/word';
import type { CommandOf } from './commands';
import { settled } from './placing';
import type { BuildRefusal, SharedDraft, SharedWord } from './types';

type Edit = Result<SharedDraft, BuildRefusal>;

export function configure(
  old: SharedDraft,
  settings: CommandOf<'configure'>['settings'],
  onMisfit?: 'keep',
): Edit {
  const wanted = { ...old, ...settings };
  const { size, shape } = wanted;
  const relettered = reletter(old, {
    ...wanted,
    title: tidyText(wanted.title),
    ...(old.isTitleFromList && wanted.title !== old.title && { isTitleFromList: false }),
    message: tidyText(wanted.message),
    directions: DIRECTIONS.filter((direction) => wanted.directions.includes(direction)),
    // Choosing a size by hand is asking to keep it.
    sizing: settings.sizing ?? (settings.size ? 'fixed' : old.sizing),
    holes: settings.size || settings.shape ? holesAt(old, shape, size) : old.holes,
    loose: old.loose.length > 0 ? resizeLayer(old.loose, old.size, size, '') : old.loose,
  });
  if (!relettered.ok) return relettered;
  const draft =
    settings.isCrossword && !old.isCrossword ? toCrossword(relettered.value) : settled(relettered.value);

  const letters = toLetters(settings.message ?? '', draft).length;
  const blanks = freeIndexes(draft).length;
  // While arranging may choose the size, it will make room for the message.
  if (letters > blanks && draft.sizing === 'fixed' && !onMisfit)
    return refuse({ code: 'message-too-long', letters, blanks });
  return accept(draft);
}

/** Only pinned words keep their places, and only where a crossword allows. */
function toCrossword(draft: SharedDraft): SharedDraft {
  const words = draft.words.map((word) => (word.pinned ? word : { ...word, placement: null }));
  const bare = { shape: 'rectangle', holes: [], loose: [], sizing: 'auto' } as const;
  return settled({ ...draft, ...bare, words }, undefined, whyNotPlace);
}

/** Directions that were a preset's turn round when the words begin, or cease, to read leftwards. */
export function facingItsWords(old: SharedDraft, draft: SharedDraft): SharedDraft {
  const preset = presetFor(old, old.difficulty);
  const isKept =
    draft.difficulty === old.difficulty && [old, draft].every(({ directions }) => dequal(directions, preset));
  return isKept ? { ...draft, directions: presetFor(draft, draft.difficulty) } : draft;
}

function holesAt(old: SharedDraft, shape: Shape, size: Size): number[] {
  if (shape !== 'custom') return holesOf(shape, size);
  const cells = old.holes.map((hole) => cellAt(old.size, hole));
  return cells.filter((cell) => isInside(size, cell)).map((cell) => indexOf(size, cell));
}

/** Spells every word again if the language has changed. It is refused if two words would become one. */
export function reletter(old: SharedDraft, draft: SharedDraft): Edit {
  if (draft.language === old.language && draft.keepAccents === old.keepAccents) return accept(draft);
  const words = new Map<string, SharedWord>();
  for (const word of draft.words) {
    const made = makeListedWord(word, draft);
    if (!made.ok) return made;
    if (words.has(spellingOf(made.value))) return refuse({ code: 'duplicate-word', label: word.label });
    words.set(spellingOf(made.value), { ...word, letters: made.value.letters });
  }
  return accept({ ...draft, words: [...words.values()] });
}

export function paint(draft: SharedDraft, { cells, inside }: CommandOf<'paint'>): SharedDraft {
  const { size } = draft;
  const painted = new Set(cells.filter((cell) => isInside(size, cell)).map((cell) => indexOf(size, cell)));
  const old = new Set(draft.holes);
  const holes = range(areaOf(size)).filter((index) => (painted.has(index) ? !inside : old.has(index)));
  return settled({ ...draft, shape: 'custom', sizing: 'fixed', holes });
}

/** Turns an imported grid's loose letters into blanks. Its words are pinned, so that arranging only adds to them. */
export function freeLoose(draft: SharedDraft): SharedDraft {
  if (draft.loose.length === 0) return draft;
  return {
    ...draft,
    loose: [],
    words: draft.words.map((word) => ({ ...word, pinned: word.placement !== null })),
  };
}
