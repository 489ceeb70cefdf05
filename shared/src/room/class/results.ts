import type { MemberId } from '../../activities/activity';
import { rulesOf } from '../../activities/rules';
import { allMarks, wordsMarked, type PlayerSummary, type Summary } from '../../activities/summary';
import { itemAt } from '../../core/lists';
import type { Round } from '../state';
import { isGame, ROUND_POINTS, type LessonRound } from './lesson';
import { groupPlayedFor, tablesOfRun, type Class } from './state';

export interface RoundResult {
  readonly score: number;
  /** The number of words, or par; in Scramble, the best score in the heat. */
  readonly outOf: number;
  /** From 0 to `ROUND_POINTS`. */
  readonly points: number;
  readonly hints: number;
  /** The group that it was played for; null where there were none. */
  readonly group: number | null;
  /** The listed words that were this pupil's to find. */
  readonly words: readonly { readonly label: string; readonly isFound: boolean }[];
}

const summaries = new WeakMap<Round, Summary>();

/** Worked out once for each state, so that a table where nothing happens costs nothing. */
export function summaryOf(round: Round): Summary {
  const summary = summaries.get(round) ?? rulesOf(round.activity).summary(round.state);
  summaries.set(round, summary);
  return summary;
}

/** Whether each word goes to only one of the table. */
function isContested(round: LessonRound, { hasCopies }: Summary): boolean {
  return round.activity === 'hunt' && round.mode === 'grab' && !hasCopies;
}

/** How many pupils the words are shared among. */
export function claimantsOf(round: LessonRound, summary: Summary): number {
  return isContested(round, summary) ? summary.players.length : 1;
}

function pointsFor(score: number, outOf: number): number {
  return outOf > 0 ? Math.round(ROUND_POINTS * Math.min(1, Math.max(0, score / outOf))) : 0;
}

/** A round that the teacher skipped, or started by mistake, would give everyone nought and every word a miss. */
function wasPlayed(room: Class, run: number): boolean {
  const hasActed = ({ score, marks, walk }: PlayerSummary): boolean =>
    score !== 0 || marks.length > 0 || Boolean(walk?.route);
  return (
    itemAt(room.classroom.runs, run).isHomework ||
    tablesOfRun(room, run).some(([, { round }]) => summaryOf(round).players.some(hasActed))
  );
}

/** What each pupil who took part in a run made of it. One who sat at two tables keeps the better. */
function resultsOfRun(room: Class, run: number): Map<MemberId, RoundResult> {
  const results = new Map<MemberId, RoundResult>();
  const { round: settings } = itemAt(room.classroom.runs, run);
  for (const [, { round, assignment }] of tablesOfRun(room, run)) {
    const summary = summaryOf(round);
    const { players, hasCopies, outOf: target } = summary;
    const outOf = target ?? Math.max(0, ...players.map(({ score }) => score));
    const foundByTable = wordsMarked(summary, allMarks(summary));
    for (const { member, score, hints, marks } of players) {
      const points = pointsFor(score * claimantsOf(settings, summary), outOf);
      if (points < (results.get(member)?.points ?? 0)) continue;
      const found = hasCopies || isContested(settings, summary) ? wordsMarked(summary, marks) : foundByTable;
      // A word that a rival took first was neither found nor missed by this pupil.
      const words = summary.words.flatMap((label, word) =>
        hasCopies || found.has(word) || !foundByTable.has(word) ? { label, isFound: found.has(word) } : [],
      );
      const group = groupPlayedFor(room.classroom, assignment, member);
      results.set(member, { score, outOf, points, hints, group, words });
    }
  }
  return results;
}

/** The results of each game that anyone played, by the run's index. */
export function gameResults(room: Class): Map<number, Map<MemberId, RoundResult>> {
  const runs = [...room.classroom.runs.entries()].filter(
    ([run, { round }]) => isGame(round) && wasPlayed(room, run),
  );
  return new Map(
    runs.map(([run]) => [run, resultsOfRun(room, run)] as const).filter(([, { size }]) => size > 0),
  );
}
