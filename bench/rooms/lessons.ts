import type { Lesson, LessonRound } from '../../shared/src/room/class/lessons/lesson';
import { THEMES } from '../../shared/src/themes/themes';

export const OWN_HUNT: LessonRound = {
  activity: 'hunt',
  source: 'words',
  mode: 'own',
  list: 'words',
  difficulty: 'medium',
  minutes: null,
};

/** For pupils who work alone. Its words are all of one length, so that none lies inside another. */
export function lessonOf(rounds: readonly LessonRound[], wordCount = 16): Lesson {
  const entries = THEMES.en
    .flatMap((theme) => theme.entries)
    .filter(({ label }) => /^[a-z]{6}$/i.test(label));
  const words = [...new Map(entries.map((entry) => [entry.label.toUpperCase(), entry])).values()];
  return { title: 'Benchmark', language: 'en', words: words.slice(0, wordCount), groupSize: 1, rounds };
}
