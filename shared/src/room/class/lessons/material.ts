import * as v from 'valibot';
import type { Material } from '../../../activities/lesson-rules';
import { accept, refuse, type Refusal, type Result } from '../../../core/result';
import { tidyText } from '../../../letters/text';
import { checkBoard } from '../../../traps/check';
import { boardSchema, budgetSchema } from '../../../traps/schemas';
import { checkDraft } from '../../../wordsearch/check-draft';
import { draftSchema, entriesSchema, settingsSchema } from '../../../wordsearch/schemas';
import { makeListedWord, type Entry, type WordRefusal } from '../../../wordsearch/word';
import type { Language } from '../../../letters/language';

export const titleSchema = v.pipe(settingsSchema.entries.title, v.transform(tidyText));

export const materialSchema = v.variant('kind', [
  v.strictObject({
    kind: v.literal('list'),
    title: titleSchema,
    language: settingsSchema.entries.language,
    words: entriesSchema,
  }),
  v.strictObject({ kind: v.literal('draft'), title: titleSchema, draft: draftSchema }),
  v.strictObject({ kind: v.literal('board'), title: titleSchema, board: boardSchema, moves: budgetSchema }),
]);

export function checkWords(words: readonly Entry[], language: Language): WordRefusal | null {
  for (const entry of words) {
    const word = makeListedWord(entry, { language, keepAccents: false });
    if (!word.ok) return word.refusal;
  }
  return null;
}

/** Whether it is whole, and a game could start on it. */
export function checkMaterial(material: Material): Result<Material, Refusal> {
  const isPlayable =
    material.kind === 'list'
      ? material.words.length > 0 && !checkWords(material.words, material.language)
      : material.kind === 'board'
        ? checkBoard(material.board, null).ok
        : checkDraft(material.draft).ok &&
          material.draft.words.some(({ placement, bonus }) => placement && !bonus);
  return isPlayable ? accept(material) : refuse({ code: 'unplayable-material' });
}
