import type { FileRefusal } from '@gridhall/shared/formats/file';
import type { GridRefusal } from '@gridhall/shared/formats/grid/reading';
import type { IpuzRefusal } from '@gridhall/shared/formats/ipuz/refusal';
import type { ListRefusal, Skipped } from '@gridhall/shared/formats/list/reading';
import { excerpt } from '@gridhall/shared/letters/text';
import type { WordRefusal } from '@gridhall/shared/wordsearch/word';
import type { RequestRefusal } from '../headless/http';
import { common, wordText } from '../i18n/generated/frame';
import { listText, readingText } from '../i18n/generated/lists';
import { explain } from '../i18n/refusals';

type ReadingRefusal = FileRefusal | ListRefusal | GridRefusal | Exclude<IpuzRefusal, WordRefusal>;

export function sayReadingRefusal(refusal: ReadingRefusal | WordRefusal | RequestRefusal): string {
  if (refusal.code === 'unsupported-file') return readingText.unsupported[refusal.kind];
  if (refusal.code === 'no-such-sheet') return readingText.refusals[refusal.code]({ sheet: refusal.sheet });
  if (refusal.code === 'no-such-column')
    return readingText.refusals[refusal.code]({ column: refusal.column + 1 });
  if (refusal.code === 'damaged-draft' && 'label' in refusal.fault)
    return readingText.damagedAt(refusal.fault);
  if (refusal.code in readingText.refusals)
    return explain(
      readingText.refusals,
      refusal as Exclude<ReadingRefusal, { code: 'unsupported-file' | 'no-such-sheet' }>,
    );
  if (refusal.code in wordText.refusals) return explain(wordText.refusals, refusal as WordRefusal);
  return explain(common.requestRefusals, refusal as RequestRefusal);
}

export function saySkipped({ text, line, reason }: Skipped): string {
  return listText.skipped({ text: excerpt(text), line, why: listText.skipReasons[reason] });
}
