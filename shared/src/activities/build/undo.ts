import { dequal } from 'dequal/lite';
import { accept, refuse, type Result } from '../../core/result';
import { MAX_WORDS } from '../../wordsearch/limits';
import { makeListedWord, spellingOf } from '../../wordsearch/word';
import { settled } from './placing';
import { reletter } from './setting-edits';
import { waitingMessage, withParts, wordsById } from './changes';
import type { SharedDraft, SharedSettings, SharedWord, Change, UndoBlock } from './types';

/** What can be taken back apart, so that a friend's new clue doesn't stop a move from being undone. */
const ASPECTS = [
  ['label', 'gridText', 'keepAccents', 'letters'],
  ['clue'],
  ['bonus'],
  ['placement', 'pinned', 'setback'],
] as const;

type Reversal = Result<SharedDraft, UndoBlock>;

/** The draft with one change taken back, unless that would undo or disturb what someone has done since. */
export function reverse(draft: SharedDraft, step: Change): Reversal {
  const restored = restore(draft, step);
  if (!restored.ok) return restored;
  const spellings = new Set<string>();
  for (const word of restored.value.words) {
    if (spellings.has(spellingOf(word)) || spellings.size === MAX_WORDS) {
      return refuse({ code: 'word-in-the-way', label: word.label });
    }
    spellings.add(spellingOf(word));
  }

  const current = wordsById(draft);
  const own = new Set(step.before.words.map(({ id }) => id));
  const respelt = restored.value.words.find(
    ({ id, letters }) => !own.has(id) && !dequal(letters, current.get(id)?.letters),
  );
  if (respelt) return refuse({ code: 'word-in-the-way', label: respelt.label });

  const result = settled(restored.value, (word) => own.has(word.id));
  // A word that was removed may come back without its place. No other word may lose one.
  const displaced = result.words.find(
    (word, index) => word !== restored.value.words[index] && current.has(word.id),
  );
  if (displaced) {
    const label = displaced.setback?.code === 'clash' ? displaced.setback.label : displaced.label;
    return refuse({ code: 'word-in-the-way', label });
  }
  // A message may go back to waiting for room, but only if it was waiting before the change.
  const waiting = waitingMessage(result);
  const losesRoom = waiting !== null && waiting !== waitingMessage(draft) && waiting !== step.waitingMessage;
  return losesRoom ? refuse({ code: 'message-needs-room' }) : accept(result);
}

/** Puts back the change's own parts, in the lettering that the draft then has. */
function restore(draft: SharedDraft, { before, after, lettering }: Change): Reversal {
  const current = wordsById(draft);
  const { language, keepAccents } = { ...draft, ...before.settings };
  const isRespelt = !dequal({ language, keepAccents }, lettering);
  const words = [];
  for (const [index, { id, word: left }] of after.words.entries()) {
    const now = current.get(id) ?? null;
    const restored = restoreWord(before.words[index]?.word ?? null, left, now);
    if (!restored.ok) return restored;
    const word = restored.value;
    const made = word && isRespelt ? makeListedWord(word, { language, keepAccents }) : null;
    if (made && !made.ok) return refuse({ code: 'setting-changed-since' });
    words.push({ id, word: word && made ? { ...word, letters: made.value.letters } : word });
  }
  const keys = Object.keys(after.settings) as (keyof SharedSettings)[];
  if (keys.some((key) => !dequal(draft[key], after.settings[key])))
    return refuse({ code: 'setting-changed-since' });
  const relettered = reletter(draft, withParts(draft, { words, settings: before.settings }));
  return relettered.ok ? relettered : refuse({ code: 'setting-changed-since' });
}

/** A word as it was before a change, given how the change left it and how it is now. Backers come and go apart. */
function restoreWord(
  was: SharedWord | null,
  left: SharedWord | null,
  now: SharedWord | null,
): Result<SharedWord | null, UndoBlock> {
  const onlyBacked = isSameButForBackers(was, left);
  const isUntouched = onlyBacked || isSameButForBackers(now, left);
  const merged = !isUntouched && was && left && now ? withAspectsRestored(was, left, now) : null;
  if (!isUntouched && !merged)
    return refuse({ code: 'word-changed-since', label: (left ?? now)?.label ?? '' });
  if (!now) return accept(onlyBacked ? null : was);
  const newcomers = now.backers.filter((member) => !left?.backers.includes(member));
  if (!was) return accept(newcomers.length > 0 ? now : null);
  const stayers = was.backers.filter(
    (member) => now.backers.includes(member) || !left?.backers.includes(member),
  );
  return accept({
    ...(merged ?? (onlyBacked ? now : was)),
    backers: [...new Set([...stayers, ...newcomers])],
  });
}

/** Null if someone has since changed an aspect that the change changed too. */
function withAspectsRestored(was: SharedWord, left: SharedWord, now: SharedWord): SharedWord | null {
  const fields = ASPECTS.filter((aspect) => aspect.some((field) => !dequal(was[field], left[field]))).flat();
  if (fields.some((field) => !dequal(now[field], left[field]))) return null;
  const restored = { ...now, ...Object.fromEntries(fields.map((field) => [field, was[field]])) };
  // A field that the word lacked is left out, since undefined is lost on the way to the disk.
  return Object.fromEntries(
    Object.entries<unknown>(restored).filter(([, value]) => value !== undefined),
  ) as typeof restored;
}

function isSameButForBackers(one: SharedWord | null, other: SharedWord | null): boolean {
  return dequal(one && { ...one, backers: [] }, other && { ...other, backers: [] });
}
