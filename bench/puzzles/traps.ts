import { range } from '../../shared/src/core/lists';
import { shuffled } from '../../shared/src/core/random';
import { seededRandom } from '../../shared/src/core/seeded';
import type { Board, Tile } from '../../shared/src/traps/board';
import { generateBoard, type GenerateRequest } from '../../shared/src/traps/generate';
import { solvePar } from '../../shared/src/traps/par';
import { median, printTable, rounded, timed, type Results } from '../figures';

const PAR_CASES = [
  { side: 7, items: 10, traps: 9, moves: 14, boards: 300, targetMs: 50 },
  { side: 9, items: 16, traps: 15, moves: 18, boards: 300, targetMs: 1000 },
  { side: 15, items: 21, traps: 40, moves: 30, boards: 30, targetMs: null },
  { side: 15, items: 40, traps: 40, moves: 200, boards: 5, targetMs: null },
];

const BOARD_CASES: { kind: GenerateRequest['kind']; side: number; moves: number | null; boards: number }[] = [
  { kind: 'scramble', side: 9, moves: null, boards: 100 },
  { kind: 'budget', side: 5, moves: null, boards: 20 },
  { kind: 'budget', side: 7, moves: null, boards: 100 },
  { kind: 'budget', side: 15, moves: null, boards: 20 },
  { kind: 'budget', side: 15, moves: 200, boards: 2 },
  { kind: 'fog', side: 7, moves: null, boards: 100 },
  { kind: 'fog', side: 15, moves: null, boards: 20 },
];

function spread(runs: readonly { ms: number }[]): { 'Median ms': number; 'Worst ms': number } {
  const times = runs.map(({ ms }) => ms);
  return { 'Median ms': median(times), 'Worst ms': Math.max(...times) };
}

function randomBoard(side: number, items: number, traps: number, seed: string): Board {
  const tiles = range(side * side - 1).map((n): Tile =>
    n < items ? 'item' : n < items + traps ? 'trap' : 'empty',
  );
  return {
    size: { rows: side, cols: side },
    tiles: ['empty', ...shuffled(tiles, seededRandom(seed))],
    starts: [0],
  };
}

export function par(): Results {
  const rows = PAR_CASES.map(({ side, items, traps, moves, boards, targetMs }) => {
    const runs = range(boards)
      .map((seed) => randomBoard(side, items, traps, `${seed}`))
      .map((board) => timed(() => solvePar(board, 0, moves)));
    const Proven = `${runs.filter(({ value }) => value.proven).length} of ${boards}`;
    return { Side: side, Items: items, Moves: moves, Proven, ...spread(runs), 'Target ms': targetMs ?? '' };
  });
  printTable('Par, on random boards', rows);
  return Object.fromEntries(rows.map((row) => [`par${row.Items}ItemsWorstMs`, rounded(row['Worst ms'])]));
}

export function boards(): Results {
  const rows = BOARD_CASES.flatMap(({ kind, side, moves, boards }) =>
    (['easy', 'medium', 'hard'] as const).map((difficulty) => {
      const request = { kind, size: { rows: side, cols: side }, difficulty, moves, players: 4 };
      const runs = range(boards).map((seed) =>
        timed(() => generateBoard({ ...request, walls: seed % 2 === 1, seed: `${seed}` })),
      );
      const asAsked = runs.filter(({ value }) => value.ok && !value.value.compromise).length;
      return {
        Kind: kind,
        Side: side,
        Moves: moves ?? '',
        Difficulty: difficulty,
        'As asked': `${asAsked} of ${boards}`,
        Refused: runs.filter(({ value }) => !value.ok).length,
        ...spread(runs),
      };
    }),
  );
  printTable('Making trap boards', rows);
  return {};
}
