import { itemAt } from '../../core/lists';
import { cellsWith } from '../../traps/board';
import type { MemberId } from '../activity';
import { evolveRound } from '../word-games/evolve';
import { withPlayer } from '../word-games/players';
import type { Entrant } from '../word-games/types';
import type { Course, Runner, WordRunEvent, WordRunState } from './types';

export function evolveWordRun(state: WordRunState, event: WordRunEvent): WordRunState {
  switch (event.type) {
    case 'offered':
      return withPlayer(state, event.member, ({ firsts }) => ({
        choices: event.choices,
        firsts: { [event.word]: 'chosen' as const, ...firsts },
      }));
    case 'answered': {
      const { answer, returnsAt, at } = event;
      return withPlayer(state, event.member, ({ queue: [, ...rest], turn, moves, firsts }) => ({
        queue: returnsAt === null ? rest : rest.toSpliced(returnsAt, 0, answer.word),
        turn: turn + 1,
        choices: null,
        last: answer,
        moves: moves + answer.moves,
        firsts: { [answer.word]: answer.verdict, ...firsts },
        ...(returnsAt === null && { progressAt: at }),
      }));
    }
    case 'stepped':
      return withPlayer(state, event.member, () => event.place);
    default:
      return evolveRound(state, event, freshRunner);
  }
}

function freshRunner({ order, board, startsAt }: Course, member: MemberId): Omit<Runner, keyof Entrant> {
  const first = member % order.length;
  return {
    queue: [...order.slice(first), ...order.slice(0, first)],
    turn: 0,
    choices: null,
    last: null,
    firsts: {},
    progressAt: startsAt,
    at: itemAt(board.starts, 0),
    items: cellsWith(board, 'item'),
    moves: 0,
    gems: 0,
  };
}
