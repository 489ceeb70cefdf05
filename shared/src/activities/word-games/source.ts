import { pick } from '../../core/random';
import { seededRandom } from '../../core/seeded';
import { accept, refuse, type Result } from '../../core/result';
import type { Language } from '../../letters/language';
import { tidyText } from '../../letters/text';
import { audienceOf, FIRST_THEME_IDS, FIRST_WORDS, THEMES_FOR, type ThemeId } from '../../themes/ids';
import type { Met } from '../../themes/met';
import type { Theme } from '../../themes/theme';
import { THEMES } from '../../themes/themes';
import { emptyDraft, type Draft, type Word } from '../../wordsearch/draft';
import { playableDraft, withSomethingToFind } from '../../wordsearch/playable';
import { isOneCharacterWord, lettersFor, makeWord, spellingOf, type Entry } from '../../wordsearch/word';
import type { Context, Viewer } from '../activity';
import { metAt } from './fresh-words';
import type { SourceChoice } from './schemas';
import { ownSource } from './shelf';
import type { WordRound, Source, SourceRefusal } from './types';

type Drafted = Result<Draft, SourceRefusal>;

export function resolveSource(
  choice: SourceChoice,
  before: WordRound | null,
  context: Context & { actor: Viewer },
): Result<Source, SourceRefusal> {
  const source = sourceChosen(choice, before, context);
  return source.ok
    ? accept(remembering(source.value, context, 'met' in choice ? choice.met : undefined))
    : source;
}

export function remembering(source: Source, context: Context, told?: Met): Source {
  const met = metAt(context, told);
  return met ? { ...source, met } : source;
}

function sourceChosen(
  choice: SourceChoice,
  before: WordRound | null,
  context: Context & { actor: Viewer },
): Result<Source, SourceRefusal> {
  if (choice.kind === 'again') {
    const source = before && ownSource(before, choice.which);
    return source ? accept(source) : refuse({ code: 'no-words' });
  }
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
      const isFresh = choice.met !== undefined && !seed;
      const theme = themeChosen(choice, isFresh, before?.source.theme ?? null, context);
      if (!theme) return refuse({ code: 'no-such-theme' });
      const { id, title, entries } = theme;
      const list = { title, entries: isFresh ? entries : entries.slice(0, FIRST_WORDS) };
      return sourceOf(draftOfList(list, choice.language), id);
    }
  }
}

function themeChosen(
  { language, theme, seed }: Extract<SourceChoice, { kind: 'theme' }>,
  isFresh: boolean,
  lastTheme: ThemeId | null,
  { random }: Context,
): Theme | undefined {
  const themes = THEMES[language];
  if (theme) return themes.find(({ id }) => id === theme);
  const ids: readonly ThemeId[] = isFresh ? THEMES_FOR[audienceOf(lastTheme)] : FIRST_THEME_IDS;
  const alike = themes.filter(({ id }) => ids.includes(id));
  const offered = alike.length > 1 ? alike : themes;
  // A seed promises the same puzzle at every table, whatever each has played before.
  if (seed) return pick(offered, seededRandom(seed));
  return pick(
    offered.filter(({ id }) => id !== lastTheme),
    random,
  );
}

export function tableDraft({ products }: Context): Drafted {
  const made = products().find((product) => product.kind === 'draft');
  return made ? withSomethingToFind(made.draft) : refuse({ code: 'no-words' });
}

export function draftOfList(list: { title: string; entries: readonly Entry[] }, language: Language): Drafted {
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
