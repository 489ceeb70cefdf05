import * as v from 'valibot';
import { refuse, type Result } from '../../../core/result';
import { parseWith, wholeNumber, type Malformed } from '../../../core/schema';
import type { WordRefusal } from '../../../wordsearch/word';
import type { Lesson } from './lesson';
import { checkLesson, lessonSchema } from './lesson-schema';

const FILE_KIND = 'gridhall-lesson';
const FILE_FORMAT = 1;

export type LessonFileRefusal =
  | Malformed
  | WordRefusal
  | { readonly code: 'not-a-lesson' }
  | { readonly code: 'newer-format'; readonly format: number };

export function writeLesson(lesson: Lesson): string {
  return `${JSON.stringify({ kind: FILE_KIND, format: FILE_FORMAT, lesson }, null, 2)}\n`;
}

export function readLesson(text: string): Result<Lesson, LessonFileRefusal> {
  const fileSchema = v.object({ kind: v.literal(FILE_KIND), format: wholeNumber(1), lesson: v.unknown() });
  const file = parseWith(v.pipe(v.string(), v.parseJson(), fileSchema), text.replace(/^\ufeff/, ''));
  if (!file.ok) return refuse({ code: 'not-a-lesson' });
  if (file.value.format > FILE_FORMAT) return refuse({ code: 'newer-format', format: file.value.format });
  const lesson = parseWith(lessonSchema, file.value.lesson);
  return lesson.ok ? checkLesson(lesson.value) : lesson;
}
