import { dequal } from 'dequal/lite';
import { updateAt } from '../../core/lists';
import { clockOf, currentTables, playersAt } from './current-round';
import { hasGroups, isGame } from './lesson';
import { claimantsOf, summaryOf } from './results';
import { currentRun, type Class } from './state';
import { totalsOf } from './totals';
import type { PlannedBoard, ProjectorView } from './view';

const TOP_PLACES = 3;

export function projectorView(room: Class): ProjectorView {
  const { settings, runs } = room.classroom;
  const summaries = currentTables(room).map(([, { round }]) => summaryOf(round));
  const round = runs[currentRun(room.classroom) ?? -1]?.round;
  const players = currentTables(room).flatMap(([id, table]) =>
    playersAt(room, id).map(({ score, isFinished }) => {
      const summary = summaryOf(table.round);
      // A hunt's bar shows words found, so it would belie a count of those who merely ran out of time.
      const isDone = isFinished || (summary.isOver && round?.activity !== 'hunt');
      const share =
        round?.activity === 'hunt'
          ? (score * claimantsOf(round, summary)) / (summary.outOf ?? 1)
          : Number(isDone);
      return { isDone, share };
    }),
  );
  const meanShare = Math.min(1, players.reduce((sum, { share }) => sum + share, 0) / players.length);
  const isMeasured = round && isGame(round) && round.mode !== 'scramble' && players.length > 0;
  const totals = settings.showsTopThree ? totalsOf(room) : { pupils: [], groups: [] };
  const best = <Entrant extends { points: number }>(all: readonly Entrant[]): Entrant[] =>
    all.slice(0, TOP_PLACES).filter(({ points }) => points > 0);

  const showsPlans =
    round?.activity === 'race' && round.mode === 'plan' && summaries.every(({ isOver }) => isOver);
  return {
    kind: 'projector',
    clock: clockOf(room),
    // In whole percents, so that the projector isn't sent every pupil's every step.
    progress: isMeasured ? Math.round(100 * meanShare) / 100 : null,
    finished: players.filter(({ isDone }) => isDone).length,
    playing: players.length,
    top: { pupils: best(totals.pupils), groups: best(totals.groups) },
    plans: showsPlans ? plannedBoards(room) : [],
  };
}

/** A swap gives tables different boards. Those with the same one, such as the stand-in, walk it together. */
function plannedBoards(room: Class): PlannedBoard[] {
  let boards: PlannedBoard[] = [];
  for (const [id, { round, assignment }] of currentTables(room)) {
    const { picture } = summaryOf(round);
    const routes = playersAt(room, id).flatMap(({ member, walk }) =>
      walk ? [{ member, start: walk.start, route: walk.route }] : [],
    );
    if (picture?.kind !== 'board' || routes.length === 0) continue;
    const groups = assignment.group !== null && hasGroups(room.classroom.lesson) ? [assignment.group] : [];
    const index = boards.findIndex(({ board }) => dequal(board, picture.board));
    const same = boards[index];
    boards = same
      ? updateAt(boards, index, {
          groups: [...new Set([...same.groups, ...groups])],
          routes: [...same.routes, ...routes],
        })
      : [...boards, { board: picture.board, groups, routes }];
  }
  return boards;
}
