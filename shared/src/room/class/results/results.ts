import type { MemberId } from '../../../activities/activity';
import { rulesOf } from '../../../activities/rules';
import { itemAt } from '../../../core/lists';
import { isGame, ROUND_POINTS } from '../lessons/lesson';
import {
  groupPlayedFor,
  tablesOfRun,
  type Class,
  type ClassTable,
  type PupilOutcome,
  type TableResult,
} from '../state';
import { summaryOf } from '../views/summaries';

export interface RoundResult extends PupilOutcome {
  /** From 0 to `ROUND_POINTS`. */
  readonly points: number;
}

/** A table's game as it stands. */
export function resultAt({ classroom }: Class, { round, assignment }: ClassTable): TableResult {
  const outcomes = rulesOf(round.activity).game?.outcomes(round.state) ?? [];
  return {
    roster: assignment.roster,
    isFinished: summaryOf(round).isOver,
    outcomes: outcomes.map((outcome) => ({
      ...outcome,
      group: groupPlayedFor(classroom, assignment, outcome.member),
    })),
  };
}

/** Those that have been recorded, and those of any tables that are still playing. */
export function tableResultsOf(room: Class, run: number): TableResult[] {
  const playing = tablesOfRun(room, run).filter(({ assignment }) => !assignment.isRecorded);
  return [...itemAt(room.classroom.runs, run).results, ...playing.map((table) => resultAt(room, table))];
}

/** What each pupil made of each game that anyone played, by the run's index. */
export function gameResults(room: Class): Map<number, Map<MemberId, RoundResult>> {
  const games = new Map<number, Map<MemberId, RoundResult>>();
  for (const [run, { round, isHomework }] of room.classroom.runs.entries()) {
    const outcomes = isGame(round) ? tableResultsOf(room, run).flatMap((result) => result.outcomes) : [];
    // A round that the teacher skipped, or started by mistake, would give everyone nought and every word a miss.
    if (outcomes.some(({ hasActed }) => hasActed || isHomework)) games.set(run, bestOfEach(outcomes));
  }
  return games;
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
