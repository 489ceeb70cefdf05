import { accept, refuse, type Result } from '../../core/result';
import { tidyText } from '../../letters/text';
import { ownSpellingOf, type Word } from '../../wordsearch/draft';
import { MAX_WORDS } from '../../wordsearch/limits';
import { isTooShort, makeListedWord, makeWord, spellingOf } from '../../wordsearch/word';
import type { MemberId } from '../activity';
import type { CommandOf } from './commands';
import { placeWord, settled, withWord } from './placing';
import { configure } from './setting-edits';
import type { BuildRefusal, Setback, SharedDraft, SharedWord } from './types';

type Edit = Result<SharedDraft, BuildRefusal>;

/** The listed word that has the same letters, if there is one. */
function twinOf(draft: SharedDraft, word: Pick<Word, 'letters'>): SharedWord | undefined {
  const spelling = spellingOf(word);
  return draft.words.find((other) => spellingOf(other) === spelling);
}

function nextOrder(draft: SharedDraft): number {
  return (draft.words.at(-1)?.order ?? 0) + 1;
}

/** Why a word couldn't be placed anywhere; null if it could. */
export function whyNotAdd(draft: SharedDraft, label: string): BuildRefusal | null {
  const made = makeWord({ label }, draft);
  if (!made.ok) return made.refusal;
  const twin = twinOf(draft, made.value);
  if (twin) return twin.placement && { code: 'duplicate-word', label: twin.label };
  return draft.words.length < MAX_WORDS ? null : { code: 'too-many-words', max: MAX_WORDS };
}

export function addWord(draft: SharedDraft, command: CommandOf<'add'>, author: MemberId): Edit {
  const { id, label, placement, onMisfit } = command;
  const made = makeWord({ label }, draft);
  if (!made.ok) return made;
  const twin = twinOf(draft, made.value);
  // Typing a word that is waiting for a place gives it one.
  if (twin && !twin.placement && placement) return placeWord(draft, twin, placement, onMisfit);
  if (twin) return refuse({ code: 'duplicate-word', label: twin.label });
  if (draft.words.some((word) => word.id === id)) return refuse({ code: 'id-taken' });
  if (draft.words.length >= MAX_WORDS) return refuse({ code: 'too-many-words', max: MAX_WORDS });
  return placeWord(
    draft,
    { ...made.value, id, author, backers: [], order: nextOrder(draft), setback: null },
    placement,
    onMisfit,
  );
}

/** Adds words as not placed. One that is listed already stays, and gains a backer, and the clue if it had none. */
export function addList(
  old: SharedDraft,
  command: Omit<CommandOf<'add-list'>, 'type'>,
  author: MemberId,
  make = makeWord,
): Edit {
  const configured = configure(old, {
    language: command.language ?? old.language,
    title: command.title ?? old.title,
  });
  if (!configured.ok) return configured;
  const draft = configured.value;
  const words = new Map(draft.words.map((word) => [spellingOf(word), word]));
  const ids = new Set(draft.words.map((word) => word.id));
  for (const [position, entry] of command.entries.entries()) {
    const made = make(entry, draft);
    if (!made.ok) return made;
    const id = `${command.id}-${position}`;
    if (ids.has(id)) return refuse({ code: 'id-taken' });
    const spelling = spellingOf(made.value);
    const word = words.get(spelling) ?? {
      ...made.value,
      id,
      author,
      backers: [],
      order: nextOrder(draft) + position,
      setback: setbackOf(made.value),
    };
    const isTheirs = word.author === author || word.backers.includes(author);
    const backers = isTheirs ? word.backers : [...word.backers, author];
    words.set(spelling, { ...word, backers, clue: word.clue || made.value.clue });
  }
  if (words.size > MAX_WORDS) return refuse({ code: 'too-many-words', max: MAX_WORDS });
  return accept({
    ...draft,
    words: [...words.values()],
    ...(draft.title !== old.title && { isTitleFromList: true }),
  });
}

/** Removes, rewords and adds as one edit. A reworded word keeps its place if it still fits there. */
export function reviseList(old: SharedDraft, command: CommandOf<'revise-list'>, author: MemberId): Edit {
  const lettering = { language: command.language ?? old.language, keepAccents: old.keepAccents };
  const added = new Set(command.entries);
  const words: SharedWord[] = [];
  for (const word of old.words.filter(({ id }) => !command.removed.includes(id))) {
    const entry = command.entries.find(({ id }) => id === word.id);
    const made = makeListedWord(entry ?? word, lettering);
    if (!made.ok) return made;
    if (entry) added.delete(entry);
    // A word of an imported grid has that grid's letters, which only a change should replace.
    words.push(
      entry || lettering.language !== old.language
        ? { ...respelt(word, made.value), clue: made.value.clue }
        : word,
    );
  }
  const twin = words.find((word) => twinOf({ ...old, words }, word) !== word);
  if (twin) return refuse({ code: 'duplicate-word', label: twin.label });
  const revised = settled({ ...old, ...lettering, words }, ({ id }) =>
    command.entries.some((entry) => entry.id === id),
  );
  return addList(revised, { ...command, entries: [...added] }, author, makeListedWord);
}

function respelt(word: SharedWord, made: Word): SharedWord {
  const { gridText: _text, keepAccents: _accents, ...rest } = word;
  return {
    ...rest,
    label: made.label,
    ...ownSpellingOf(made),
    letters: made.letters,
    setback: setbackOf(made),
    ...(isTooShort(made) && { placement: null, pinned: false }),
  };
}

function setbackOf(word: Word): Setback | null {
  return isTooShort(word) ? { code: 'too-short' } : null;
}

export function removeWords(draft: SharedDraft, ids: readonly string[]): SharedDraft {
  const words = draft.words.filter((word) => !ids.includes(word.id));
  return words.length === 0 && draft.isTitleFromList ? { ...draft, words, title: '' } : { ...draft, words };
}

export function changeWord(draft: SharedDraft, old: SharedWord, command: CommandOf<'change'>): Edit {
  const word = {
    ...old,
    clue: tidyText(command.clue ?? old.clue),
    bonus: command.bonus ?? old.bonus,
    pinned: (command.pinned ?? old.pinned) && old.placement !== null,
  };
  const { label = old.label, gridText, keepAccents } = command;
  if (label === old.label && gridText === undefined && !keepAccents) return accept(withWord(draft, word));

  const made = makeListedWord({ label, ...ownSpellingOf(command) }, draft);
  if (!made.ok) return made;
  const twin = twinOf(draft, made.value);
  if (twin && twin !== old) return refuse({ code: 'duplicate-word', label: twin.label });
  return accept(settled(withWord(draft, respelt(word, made.value)), ({ id }) => id === old.id));
}
