import { itemAt } from '../../core/lists';
import { movesIn } from '../../tasks/board/boards';
import { parOf, route, scoreOf } from '../../tasks/board/route';
import { readCases } from '../../tasks/cases';
import type { Case } from '../../tasks/task';
import { ranked } from '../standings';
import type { CodeState, ContestScene, Entry } from './types';

/** A class of right programs may well tie. */
const MOST_NAMED = 3;

export function entryOf(boards: readonly Case[], answers: readonly (string | null)[]): Entry {
  const walks = boards.map((board, index) => {
    const given = answers[index] ?? '';
    const score = scoreOf(board, given);
    return score === null ? { score: 0, moves: '' } : { score, moves: movesIn(given) };
  });
  const routes = walks.map(({ moves }) => moves);
  return { score: walks.reduce((sum, { score }) => sum + score, 0), moves: routes.join('').length, routes };
}

export function parEntry(input: string): Entry {
  const boards = readCases(input, route.args.length);
  return entryOf(
    boards,
    boards.map((board) => parOf(board).route),
  );
}

/** As in a race: by score, and then by fewer moves. */
export function byMerit(one: Pick<Entry, 'score' | 'moves'>, other: Pick<Entry, 'score' | 'moves'>): number {
  return other.score - one.score || one.moves - other.moves;
}

export function contestScene(states: readonly CodeState[]): ContestScene | null {
  const input = states[0]?.contest?.input;
  const entries = states.flatMap(({ students }) =>
    students.flatMap(({ member, entry }) => (entry ? { ...entry, member } : [])),
  );
  if (!input || entries.length === 0) return null;
  const winners = ranked(entries, byMerit).filter(({ place }) => place === 1);
  const { score, moves, routes } = itemAt(winners, 0);
  return {
    input,
    par: parEntry(input),
    best: { score, moves, routes },
    named: winners.slice(0, MOST_NAMED).map(({ member }) => member),
    winners: winners.length,
    entries: entries.length,
  };
}
