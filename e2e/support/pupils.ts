import { cellsAlong, DIRECTIONS } from '@gridhall/shared/grid/direction';
import { READY_HUNT } from '@gridhall/shared/room/class/lessons/ready-lessons';
import { until, type Session } from '../../client/src/headless';

const LESSON_WORDS = ['volcano', 'lava', 'crater', 'magma'];
export const UNTIMED_HUNT = { ...READY_HUNT, minutes: null };

export function lessonOf(rounds: unknown[], groupSize: number | 'all' = 1) {
  return {
    title: 'Earth',
    language: 'en',
    words: LESSON_WORDS.map((label) => ({ label })),
    groupSize,
    rounds,
  };
}

export const tableOf = (session: Session): any => session.view!.table.view;
export const classSeatOf = (session: Session): any => session.view!.seat.classroom;

/** Looks for a word in the letters on screen, as a pupil would. */
function lineOf({ size, cells }: any, word: string) {
  const letters = word.toUpperCase();
  const lines = cells.flatMap((_: unknown, index: number) =>
    DIRECTIONS.map((direction) => ({
      row: Math.floor(index / size.cols),
      col: index % size.cols,
      direction,
      length: letters.length,
    })),
  );
  const letterAt = ({ row, col }: any) => (col >= 0 && col < size.cols ? cells[row * size.cols + col] : '');
  return lines.find((line: any) => cellsAlong(line, line.length).map(letterAt).join('') === letters);
}

/** Waits for a game's countdown to run out. */
export async function begun(session: Session, activity: 'hunt' | 'race' | 'crossword' | 'wordrun') {
  await until(session, ({ view }) => view!.table.activity === activity && tableOf(session).course);
  while (session.now() < tableOf(session).course.startsAt)
    await new Promise((resolve) => setTimeout(resolve, 50));
}

export function find(session: Session, ...words: string[]) {
  for (const word of words) session.play({ type: 'mark', line: lineOf(tableOf(session).course, word) });
}
