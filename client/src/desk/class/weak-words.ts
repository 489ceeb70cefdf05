import type { WordRecord } from '@gridhall/shared/desk/views';
import type { Lesson } from '@gridhall/shared/room/class/lessons/lesson';
import { deskText } from '../../i18n/generated/desk';
import { lessonOfWords } from '../library/lessons';

const MOST_WORDS = 12;

/** The least known, and those of their language that follow. */
export function weakWords(words: readonly WordRecord[]): WordRecord[] {
  return words
    .filter(({ met, right, language }) => right < met && language === words[0]?.language)
    .slice(0, MOST_WORDS);
}

export function revisionOf(words: readonly WordRecord[]): Lesson {
  return lessonOfWords(
    deskText.words.revision,
    words[0]?.language ?? 'und',
    words.map(({ entry }) => entry),
  );
}
