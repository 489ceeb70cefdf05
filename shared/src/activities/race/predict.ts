import { withTile, type Board } from '../../traps/board';
import type { MemberId, Sight } from '../activity';
import type { Command, RaceCommand } from './commands';
import { judgeStep } from './step';
import type { RaceTypes } from './types';
import type { OwnView } from './view-types';

type RaceSight = Sight<RaceTypes>;

export function predictRace(sight: RaceSight, command: RaceCommand, me: MemberId): RaceSight {
  const { table, seat } = sight;
  if (command.type === 'configure' && table.phase === 'lobby') {
    return { seat, table: { ...table, settings: { ...table.settings, ...command.settings } } };
  }
  const { own } = seat;
  const { mode } = table.settings;
  if (table.phase !== 'racing' || own?.member !== me) return sight;
  if (mode === 'plan') {
    return command.type === 'plan'
      ? withOwn(sight, { ...own, plan: command.text, isFinished: command.ready })
      : sight;
  }
  if (own.isFinished) return sight;
  if (command.type === 'step') return predictStep(sight, own, command);
  if (command.type === 'finish' && mode !== 'scramble') return withOwn(sight, { ...own, isFinished: true });
  if (command.type !== 'flag' || mode !== 'fog') return sight;
  const others = own.flags.filter((cell) => cell !== command.cell);
  return withOwn(sight, { ...own, flags: command.flagged ? [...others, command.cell] : others });
}

/** The board as a racer knows it: in Fog, with the traps that they have stepped on. */
export function knownBoard(board: Board, own: OwnView | null): Board {
  const traps = own?.survey?.traps ?? [];
  return traps.length === 0 ? board : withTile(board, traps, 'trap');
}

function predictStep(sight: RaceSight, own: OwnView, command: Command<'step'>): RaceSight {
  const { table, seat } = sight;
  if (!table.course) return sight;
  const step = judgeStep(knownBoard(table.course.board, own), own.items ?? table.items, own.at, command);
  if (!step.ok) return sight;
  const { to, points } = step.value;
  const items = own.items?.filter((cell) => cell !== to) ?? null;
  const moves = own.moves + 1;
  return withOwn(
    // Where a Scramble item comes back is the server's to say.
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

function withOwn({ table, seat }: RaceSight, own: OwnView): RaceSight {
  const { member, at, score, moves, isFinished } = own;
  const racers = table.racers.map((racer) =>
    racer.member === member ? { member, at: racer.at === null ? null : at, score, moves, isFinished } : racer,
  );
  return { table: { ...table, racers }, seat: { ...seat, own } };
}
