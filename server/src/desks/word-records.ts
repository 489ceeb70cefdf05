import { isKnown, type Recall } from '@gridhall/shared/desk/recall';
import type { WordProgress, WordRecord } from '@gridhall/shared/desk/views';
import type { Language } from '@gridhall/shared/letters/language';
import type { Entry } from '@gridhall/shared/wordsearch/word';
import type { DeskTables } from '../storage/desk-tables';

export type Tally = Pick<WordRecord, 'met' | 'right' | 'known'>;
export type WordState = Omit<Recall, 'dueDay'> & { readonly label: string };

/** One pupil's words, which it also adds to the class's `tallies`. Recall says more than finding, so it overrules that. */
export function tallyWords(
  found: ReadonlyMap<string, boolean>,
  recalls: readonly WordState[],
  tallies: Map<string, Tally>,
): WordProgress {
  const words = new Map(found);
  for (const { label, streak } of recalls) words.set(label, streak > 0);
  const learnt = new Set(recalls.filter(isKnown).map(({ label }) => label));
  for (const [label, isRight] of words) {
    const { met, right, known } = tallies.get(label) ?? { met: 0, right: 0, known: 0 };
    tallies.set(label, {
      met: met + 1,
      right: right + Number(isRight),
      known: known + Number(learnt.has(label)),
    });
  }
  const wordsMissed = [...words.keys()].filter((label) => !words.get(label));
  return { wordsMet: words.size, wordsAsked: recalls.length, wordsKnown: learnt.size, wordsMissed };
}

/** Each word has its clue from the latest sitting that set it. Words that only pupils made up are left out. */
export function wordRecords(
  sittings: readonly DeskTables['sittings'][],
  tallies: ReadonlyMap<string, Tally>,
): WordRecord[] {
  const records = new Map<string, WordRecord>();
  for (const { words, language } of sittings) {
    for (const entry of JSON.parse(words) as Entry[]) {
      const tally = tallies.get(entry.label);
      if (tally) records.set(entry.label, { entry, language: language as Language, ...tally });
    }
  }
  return [...records.values()].sort(
    (one, other) =>
      one.right / one.met - other.right / other.met ||
      one.known / one.met - other.known / other.met ||
      other.met - one.met,
  );
}
