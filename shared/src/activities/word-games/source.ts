import { itemAt } from '../../core/lists';
import { pick, type Random } from '../../core/random';
import { seededRandom } from '../../core/seeded';
import { accept, refuse, type Result } from '../../core/result';
import type { Language } from '../../letters/language';
import { tidyText } from '../../letters/text';
import type { ThemeId } from '../../themes/ids';
import { THEMES } from '../../themes/themes';
import { emptyDraft, type Draft, type Word } from '../../wordsearch/draft';
import { playableDraft, withSomethingToFind } from '../../wordsearch/playable';
import { isOneCharacterWord, lettersFor, makeWord, spellingOf, type Entry } from '../../wordsearch/word';
import type { Context, Viewer } from '../activity';
import type { SourceChoice } from './schemas';
import { ownSource } from './shelf';
import type { WordRound, Source, SourceRefusal } from './types';

type Drafted = Result<Draft, SourceRefusal>;

export function resolveSource(
  choice: SourceChoice,
  before: WordRound | null,
  context: Context & { actor: Viewer },
): Result<Source, SourceRefusal> {
  if (choice.kind === 'again') {
    const source = before && ownSource(before, choice.which);
    return source ? accept(source) : refuse({ code: 'no-words' });
  }
  const lastTheme = before?.source.theme ?? null;
  // In a class the table's first pupil stands as the actor, and must not be shown the answers.
  const author = choice.kind === 'list' && context.actor.directs && { by: context.actor.id };
  const seed = 'seed' in choice ? (choice.seed ?? null) : null;
  const sourceOf = (draft: Drafted, theme: ThemeId | null = null): Result<Source, SourceRefusal> =>
    draft.ok ? accept({ kind: choice.kind, draft: draft.value, theme, seed, ...author }) : draft;
  switch (choice.kind) {
    case 'table':
      return sourceOf(tableDraft(context));
    case 'draft':
      return sourceOf(playableDraft(choice.draft));
    case 'list': {
      const tooShort = choice.entries.filter(isOneCharacterWord);
      const entries = choice.entries.filter((entry) => !isOneCharacterWord(entry));
      const source = sourceOf(draftOfList({ ...choice, entries }, choice.language));
      if (entries.length + tooShort.length === 0) return refuse({ code: 'no-words' });
      return source.ok && tooShort.length > 0 ? accept({ ...source.value, tooShort }) : source;
    }
    case 'theme': {
      const themes = THEMES[choice.language];
      // A seed promises the same puzzle at every table, whatever each has played before.
      const id =
        choice.theme ?? (seed ? anyTheme(null, seededRandom(seed)) : anyTheme(lastTheme, context.random));
      const position = themes.findIndex((theme) => theme.id === id);
      return sourceOf(draftOfList(itemAt(themes, position), choice.language), id);
    }
  }
}

function anyTheme(except: ThemeId | null, random: Random): ThemeId {
  const others = THEMES.en.filter(({ id }) => id !== except);
  return pick(others, random).id;
}

export function tableDraft({ products }: Context): Drafted {
  const made = products().find((product) => product.kind === 'draft');
  return made ? withSomethingToFind(made.draft) : refuse({ code: 'no-words' });
}

function draftOfList(list: { title: string; entries: readonly Entry[] }, language: Language): Drafted {
  const empty = emptyDraft(language);
  const words = new Map<string, Word>();
  const cluesBySpelling = new Map<string, Set<string | undefined>>();
  const plainly = (entry: Entry): string => lettersFor(entry, empty).join('');
  for (const entry of list.entries)
    cluesBySpelling.set(plainly(entry), new Set(cluesBySpelling.get(plainly(entry))).add(entry.clue));
  // "papa" and "papá" are two words if they mean two things.
  const hasTwin = (entry: Entry): boolean => (cluesBySpelling.get(plainly(entry))?.size ?? 0) > 1;
  for (const entry of list.entries) {
    const word = makeWord(hasTwin(entry) ? { ...entry, keepAccents: true } : entry, empty);
    if (!word.ok) return word;
    if (!words.has(spellingOf(word.value))) words.set(spellingOf(word.value), word.value);
  }
  return accept({ ...empty, title: tidyText(list.title), words: [...words.values()] });
}
