import { rulesOf } from '../../../activities/rules';
import { allMarks, wordsMarked } from '../../../activities/summary';
import { clockOf, currentTables, playersStillAt } from '../current-round';
import { hasGroups } from '../lessons/lesson';
import type { Class, ClassTable } from '../state';
import { summaryOf } from './summaries';
import { totalsOf } from '../results/totals';
import type { ProjectorView } from './view';

const TOP_PLACES = 3;

export function projectorView(room: Class): ProjectorView {
  const tables = currentTables(room);
  const players = tables.flatMap((table) => progressAt(room, table));
  const shares = players.flatMap(({ share }) => share ?? []);
  const totals = room.classroom.settings.showsTopThree ? totalsOf(room) : { pupils: [], groups: [] };
  const best = <Entrant extends { points: number }>(all: readonly Entrant[]): Entrant[] =>
    all.slice(0, TOP_PLACES).filter(({ points }) => points > 0);
  const scene = sceneOf(room, tables);
  const liveScene =
    tables[0] && rulesOf(tables[0].round.activity).game?.liveScene?.(tables.map(({ round }) => round.state));
  return {
    kind: 'projector',
    clock: clockOf(room),
    // In whole percents, so that the projector isn't sent every pupil's every step.
    progress:
      shares.length > 0
        ? Math.round((100 * shares.reduce((sum, share) => sum + share)) / shares.length) / 100
        : null,
    finished: players.filter(({ isDone }) => isDone).length,
    playing: players.length,
    top: { pupils: best(totals.pupils), groups: best(totals.groups) },
    hasScene: scene !== null,
    ...(liveScene && { liveScene }),
    plans: [],
    ...scene,
  };
}

/** A game of words is measured by the words found, and one on a copy each by who has finished. Any other isn't. */
function progressAt(room: Class, table: ClassTable): { isDone: boolean; share: number | null }[] {
  const summary = summaryOf(table.round);
  const { words, outOf, hasCopies, isOver } = summary;
  const isOfWords = words.length > 0 && outOf !== null;
  const foundByTable = isOfWords && !hasCopies ? wordsMarked(summary, allMarks(summary)).size : null;
  return playersStillAt(room, table).map(({ score, isFinished }) => {
    // A bar of words found would belie a count of those who merely ran out of time.
    if (isOfWords) return { isDone: isFinished, share: Math.min(1, (foundByTable ?? score) / outOf) };
    const isDone = isFinished || isOver;
    return { isDone, share: hasCopies ? Number(isDone) : null };
  });
}

function sceneOf(room: Class, tables: readonly ClassTable[]): object | null {
  const game = tables[0] && rulesOf(tables[0].round.activity).game;
  if (!game?.scene || !tables.every(({ round }) => summaryOf(round).isOver)) return null;
  return game.scene(
    tables.map((table) => ({
      state: table.round.state,
      group: hasGroups(room.classroom.lesson) ? table.assignment.group : null,
      members: playersStillAt(room, table).map(({ member }) => member),
    })),
  );
}
