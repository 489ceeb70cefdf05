import type { MemberId } from '../../../activities/activity';
import { rulesOf } from '../../../activities/rules';
import { itemAt } from '../../../core/lists';
import { remembered } from '../../../core/remember';
import { isGame, ROUND_POINTS } from '../lessons/lesson';
import {
  groupPlayedFor,
  tablesOfRun,
  type Class,
  type Classroom,
  type ClassTable,
  type LessonRun,
  type PupilOutcome,
  type TableResult,
} from '../state';
import { summaryOf } from '../views/summaries';

export interface RoundResult extends PupilOutcome {
  /** From 0 to `ROUND_POINTS`. */
  readonly points: number;
}

/** A table's game as it stands. */
export function resultAt({ classroom }: Class, table: ClassTable): TableResult {
  return resultOf(table, classroom);
}

const resultOf = remembered(({ round, assignment }: ClassTable, classroom: Classroom): TableResult => {
  const outcomes = rulesOf(round.activity).game?.outcomes(round.state) ?? [];
  return {
    roster: assignment.roster,
    isFinished: summaryOf(round).isOver,
    outcomes: outcomes.map((outcome) => ({
      ...outcome,
      group: groupPlayedFor(classroom, assignment, outcome.member),
    })),
  };
});

/** Those that have been recorded, and those of any tables that are still playing. */
export function tableResultsOf(room: Class, run: number): TableResult[] {
  const playing = tablesOfRun(room, run).filter(({ assignment }) => !assignment.isRecorded);
  return [...itemAt(room.classroom.runs, run).results, ...playing.map((table) => resultAt(room, table))];
}

/** What each pupil made of each game that anyone played, by the run's index. */
export function gameResults(room: Class): Map<number, Map<MemberId, RoundResult>> {
  const games = new Map<number, Map<MemberId, RoundResult>>();
  for (const [index, run] of room.classroom.runs.entries()) {
    const results = resultsByPupil(run, tableResultsOf(room, index));
    if (results) games.set(index, results);
  }
  return games;
}

/** Null unless it was a game that anyone played. */
export function resultsByPupil(
  { round, isHomework }: LessonRun,
  tables: readonly TableResult[],
): Map<MemberId, RoundResult> | null {
  const outcomes = isGame(round) ? tables.flatMap((result) => result.outcomes) : [];
  // A round that the teacher skipped, or started by mistake, would give everyone nought and every word a miss.
  return outcomes.some(({ hasActed }) => hasActed || isHomework) ? bestOfEach(outcomes) : null;
}

/** A pupil who sat at two tables keeps the better. */
function bestOfEach(outcomes: readonly PupilOutcome[]): Map<MemberId, RoundResult> {
  const results = new Map<MemberId, RoundResult>();
  for (const outcome of outcomes) {
    const points = Math.round(ROUND_POINTS * outcome.share);
    if (points >= (results.get(outcome.member)?.points ?? 0))
      results.set(outcome.member, { ...outcome, points });
  }
  return results;
}
