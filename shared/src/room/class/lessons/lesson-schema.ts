import * as v from 'valibot';
import { ACTIVITY_NAMES, lessonRulesOf, rulesOf } from '../../../activities/rules';
import { accept, refuse, type Result } from '../../../core/result';
import { wholeNumber } from '../../../core/schema';
import { entriesSchema, settingsSchema } from '../../../wordsearch/schemas';
import type { WordRefusal } from '../../../wordsearch/word';
import { MAX_GROUP_SIZE, MAX_LESSON_ROUNDS, MAX_MINUTES, type Lesson, type LessonRound } from './lesson';
import { checkMaterial, checkWords, materialSchema, titleSchema } from './material';

const { language } = settingsSchema.entries;

export const groupSizeSchema = v.union([wholeNumber(1, MAX_GROUP_SIZE), v.literal('all')]);

const roundSchema = v.variant(
  'activity',
  ACTIVITY_NAMES.flatMap((name) => {
    const rules = lessonRulesOf(name);
    const timing = rulesOf(name).game && {
      minutes: v.nullable(wholeNumber(1, MAX_MINUTES)),
      isForFun: v.exactOptional(v.boolean()),
      material: v.exactOptional(
        v.pipe(
          materialSchema,
          v.check((material) => Boolean(rules?.takes?.includes(material.kind)) && checkMaterial(material).ok),
        ),
      ),
    };
    return rules ? v.strictObject({ activity: v.literal(name), ...rules.fields, ...timing }) : [];
  }) as unknown as v.VariantOptions<'activity'>,
) as unknown as v.GenericSchema<LessonRound>;

export const lessonSchema = v.strictObject({
  title: titleSchema,
  language,
  words: entriesSchema,
  groupSize: groupSizeSchema,
  rounds: v.pipe(v.array(roundSchema), v.minLength(1), v.maxLength(MAX_LESSON_ROUNDS), v.readonly()),
});

/** So that a bad word is named while the lesson is being set up, and not in front of the class. */
export function checkLesson(lesson: Lesson): Result<Lesson, WordRefusal> {
  const refusal = checkWords(lesson.words, lesson.language);
  return refusal ? refuse(refusal) : accept(lesson);
}
