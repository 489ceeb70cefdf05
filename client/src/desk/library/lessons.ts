import { openingForLink } from '@gridhall/shared/activities/play-links';
import type { Item } from '@gridhall/shared/desk/views';
import type { Language } from '@gridhall/shared/letters/language';
import type { Lesson, LessonRound } from '@gridhall/shared/room/class/lessons/lesson';
import type { Entry } from '@gridhall/shared/wordsearch/word';
import { LESSON_CARDS } from '../../activities/cards';
import { readyFor } from '../../classroom/lesson/ready-lessons';
import { ownThemeLanguage } from '../../device/met-words';
import { teachingText } from '../../i18n/generated/teaching';

export function lessonOfWords(title: string, language: Language, words: readonly Entry[]): Lesson {
  return { ...readyFor('vocabulary', words), title, language, words };
}

export function lessonOfTasks(): Lesson {
  const title = teachingText.setUp.lessons.arrays.name;
  return { ...readyFor('arrays', []), title, language: ownThemeLanguage(), words: [] };
}

/** A list gives the vocabulary lesson. A puzzle or a board gives one round of its own game. */
export function lessonOf(item: Item): Lesson {
  if (item.kind === 'lesson') return item.lesson;
  if (item.kind === 'list') return lessonOfWords(item.title, item.language, item.words);
  const game = item.kind === 'draft' ? openingForLink(item.draft, false).activity : null;
  const rounds = LESSON_CARDS.filter(
    ({ kind }) => kind.takes?.includes(item.kind) && (game ?? kind.fresh.activity) === kind.fresh.activity,
  )
    .slice(0, 1)
    .map(({ kind }) => ({ ...kind.fresh, material: item }) as LessonRound);
  const language = item.kind === 'draft' ? item.draft.language : ownThemeLanguage();
  return { title: item.title, language, words: [], groupSize: 1, rounds };
}
