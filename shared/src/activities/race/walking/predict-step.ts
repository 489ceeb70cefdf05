import { cellsWith, withTile, type Board } from '../../../traps/board';
import { positionAfter } from '../../../traps/walk';
import type { Sight } from '../../activity';
import type { RaceCommand } from '../commands';
import { judgeStep, type StepCommand } from './step';
import type { RaceTypes } from '../types';
import type { OwnView } from '../view-types';

export type RaceSight = Sight<RaceTypes>;
export type ModePredictor = (sight: RaceSight, own: OwnView, command: RaceCommand) => RaceSight;

/** For a mode that is played a step at a time. */
export const predictWalk: ModePredictor = (sight, own, command) => {
  if (own.isFinished) return sight;
  if (command.type === 'step') return predictStep(sight, own, command);
  return command.type === 'finish' && own.items ? withOwn(sight, { ...own, isFinished: true }) : sight;
};

/** The board as a racer knows it: with any hidden traps that they have stepped on. */
export function knownBoard(board: Board, own: OwnView | null): Board {
  const traps = own?.survey?.traps ?? [];
  return traps.length === 0 ? board : withTile(board, traps, 'trap');
}

function predictStep(sight: RaceSight, own: OwnView, command: StepCommand): RaceSight {
  const { table, seat } = sight;
  if (!table.course) return sight;
  const step = judgeStep(knownBoard(table.course.board, own), own.items ?? table.items, own.at, command);
  if (!step.ok) return sight;
  const { to, points } = step.value;
  const items = own.items?.filter((cell) => cell !== to) ?? null;
  const moves = own.moves + 1;
  return withOwn(
    // Where a shared board's item comes back is the server's to say.
    { seat, table: { ...table, items: table.items.filter((cell) => cell !== to) } },
    {
      ...own,
      at: to,
      score: own.score + points,
      moves,
      items,
      route: items ? own.route + command.move : '',
      isFinished: moves === table.course.budget || items?.length === 0,
    },
  );
}

export function predictUndo(sight: RaceSight, own: OwnView): RaceSight {
  const { course, practice } = sight.table;
  if (!course || practice?.maxTries !== null || own.isFinished || own.route === '') return sight;
  const route = own.route.slice(0, -1);
  const { at, score, board } = positionAfter(knownBoard(course.board, own), own.start, route);
  return withOwn(sight, { ...own, at, score, route, moves: route.length, items: cellsWith(board, 'item') });
}

export function withOwn({ table, seat }: RaceSight, own: OwnView): RaceSight {
  const { member, at, score, moves, isFinished } = own;
  const racers = table.racers.map((racer) =>
    racer.member === member ? { member, at: racer.at === null ? null : at, score, moves, isFinished } : racer,
  );
  return { table: { ...table, racers }, seat: { ...seat, own } };
}
