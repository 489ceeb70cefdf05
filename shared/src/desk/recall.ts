// A pupil's history with one word. Days are counted from 1970, on the class's own calendar.

const DAY_MS = 86_400_000;
/** By streak: the days until a word comes back. A missed word is due at once. */
const SPACING = [0, 1, 3, 7, 14, 30];

export interface Recall {
  /** The first and the last day on which it was typed unaided at first asking; null until it has been. */
  readonly firstDay: number | null;
  readonly lastDay: number | null;
  /** On how many days that has happened since it was last missed. */
  readonly streak: number;
  readonly dueDay: number;
}

export const NEVER_ASKED: Recall = { firstDay: null, lastDay: null, streak: 0, dueDay: Infinity };

/** `timeOffset` is how far the class's clock is behind UTC, in minutes. */
export function dayOf(time: number, timeOffset: number): number {
  return Math.floor((time - timeOffset * 60_000) / DAY_MS);
}

export function isKnown({ firstDay, lastDay }: Pick<Recall, 'firstDay' | 'lastDay'>): boolean {
  return firstDay !== lastDay;
}

export function afterAsking(recall: Recall, isRecalled: boolean, day: number): Recall {
  if (!isRecalled) return { ...recall, streak: 0, dueDay: day };
  const streak = recall.lastDay === day ? Math.max(1, recall.streak) : recall.streak + 1;
  const dueDay = day + (SPACING[streak] ?? Math.max(...SPACING));
  return { ...spanOf(recall.firstDay, recall.lastDay, day), streak, dueDay };
}

/** For two rows that turn out to be one pupil. The word comes back as soon as either would have had it. */
export function mergedRecall(one: Recall, other: Recall): Recall {
  const { streak, dueDay } = one.dueDay <= other.dueDay ? one : other;
  return { ...spanOf(one.firstDay, one.lastDay, other.firstDay, other.lastDay), streak, dueDay };
}

function spanOf(...days: (number | null)[]): Pick<Recall, 'firstDay' | 'lastDay'> {
  const known = days.flatMap((day) => day ?? []).sort((one, other) => one - other);
  return { firstDay: known[0] ?? null, lastDay: known.at(-1) ?? null };
}
