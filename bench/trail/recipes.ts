import { itemAt } from '@gridhall/shared/core/lists';
import type { Idea } from '@gridhall/shared/trail/ideas';
import {
  cellsOfRoute,
  cellsWith,
  ITEM_POINTS,
  withTile,
  type Board,
  type Tile,
} from '@gridhall/shared/traps/board';
import { blindWalk, carefulWalk } from '@gridhall/shared/traps/fog';
import { greedyScore } from '@gridhall/shared/traps/greed';
import { solvePar, type Par } from '@gridhall/shared/traps/par';

export interface Candidate {
  readonly board: Board;
  readonly moves: number;
  readonly par: Par;
}

/** Each number is for the idea's first level and its last. */
type Span = readonly [number, number];

export interface Recipe {
  readonly side: Span;
  readonly gems: Span;
  readonly traps: Span;
  readonly walls?: Span;
  readonly moves: Span;
  /** The difficulty to aim at. */
  readonly aim: Span;
  /** Whether a board shows the idea. */
  shows(candidate: Candidate): boolean;
}

const startOf = ({ starts }: Board): number => itemAt(starts, 0);
const cellsWalked = ({ board, par }: Candidate): number[] => cellsOfRoute(board, startOf(board), par.route);
const allGems = ({ board }: Candidate): number => ITEM_POINTS * cellsWith(board, 'item').length;

function parIf({ board, moves }: Candidate, tile: Tile, becomes: Tile): Par {
  return solvePar(withTile(board, cellsWith(board, tile), becomes), startOf(board), moves);
}

const takesAll = (one: Candidate): boolean => one.par.score === allGems(one);
const needsATrap = (one: Candidate): boolean => parIf(one, 'trap', 'wall').score < one.par.score;
const beatsGreed = ({ board, moves, par }: Candidate): boolean =>
  (greedyScore(board, startOf(board), moves) ?? Infinity) < par.score;
const beatsHaste = ({ board, moves, par }: Candidate): boolean =>
  blindWalk(board, startOf(board), moves).score < par.score;
const goesRound = (one: Candidate, tile: Tile): boolean => parIf(one, tile, 'empty').moves < one.par.moves;
const goesBack = (one: Candidate): boolean => new Set(cellsWalked(one)).size < one.par.moves;
const needsNoGuess = (one: Candidate): boolean =>
  takesAll(one) &&
  carefulWalk(one.board, startOf(one.board), one.moves).score === one.par.score &&
  beatsHaste(one);

export const RECIPES: Readonly<Record<Idea['name'], Recipe>> = {
  first: {
    side: [3, 3],
    gems: [1, 1],
    traps: [0, 0],
    moves: [2, 2],
    aim: [0, 0],
    shows: ({ par }) => par.route === 'RR',
  },
  gather: { side: [3, 4], gems: [2, 4], traps: [0, 0], moves: [4, 8], aim: [0.5, 1.4], shows: takesAll },
  detour: {
    side: [4, 5],
    gems: [1, 4],
    traps: [2, 5],
    moves: [5, 11],
    aim: [1.4, 2.6],
    shows: (one) => takesAll(one) && goesRound(one, 'trap'),
  },
  leave: {
    side: [4, 5],
    gems: [4, 6],
    traps: [1, 4],
    moves: [5, 9],
    aim: [2, 3.4],
    shows: (one) => !takesAll(one) && !needsATrap(one) && !beatsGreed(one),
  },
  cross: { side: [4, 6], gems: [3, 6], traps: [4, 9], moves: [5, 10], aim: [1.5, 3.8], shows: needsATrap },
  lure: {
    side: [5, 6],
    gems: [4, 8],
    traps: [2, 6],
    moves: [6, 11],
    aim: [3, 4.8],
    shows: (one) => beatsGreed(one) && !needsATrap(one),
  },
  weigh: {
    side: [6, 7],
    gems: [7, 9],
    traps: [8, 12],
    moves: [10, 13],
    aim: [4.2, 6],
    shows: (one) => needsATrap(one) && beatsHaste(one),
  },
  walls: {
    side: [5, 6],
    gems: [3, 6],
    traps: [0, 2],
    walls: [5, 8],
    moves: [10, 15],
    aim: [2.2, 4.6],
    shows: (one) => takesAll(one) && goesRound(one, 'wall'),
  },
  back: {
    side: [5, 7],
    gems: [5, 8],
    traps: [2, 5],
    walls: [5, 10],
    moves: [10, 15],
    aim: [3.8, 6],
    shows: (one) => goesBack(one) && beatsGreed(one),
  },
  order: {
    side: [6, 7],
    gems: [5, 8],
    traps: [3, 5],
    walls: [4, 7],
    moves: [15, 22],
    aim: [5, 7.4],
    shows: (one) => takesAll(one) && beatsGreed(one),
  },
  plan: { side: [4, 6], gems: [3, 6], traps: [2, 6], moves: [6, 12], aim: [1.8, 4.6], shows: beatsHaste },
  loop: {
    side: [0, 0],
    gems: [0, 0],
    traps: [0, 0],
    moves: [0, 0],
    aim: [0, 0],
    shows: ({ par }) => /^(.{2,})\1+$/.test(par.route),
  },
  blueprint: {
    side: [7, 8],
    gems: [8, 11],
    traps: [8, 12],
    walls: [4, 7],
    moves: [13, 18],
    aim: [6, 8.6],
    shows: (one) => beatsGreed(one) && beatsHaste(one),
  },
  fog: { side: [4, 5], gems: [1, 3], traps: [1, 3], moves: [8, 16], aim: [1.6, 4.4], shows: needsNoGuess },
  deduce: { side: [5, 7], gems: [3, 5], traps: [4, 8], moves: [18, 32], aim: [4.6, 8], shows: needsNoGuess },
  maze: {
    side: [6, 8],
    gems: [4, 6],
    traps: [6, 11],
    walls: [4, 7],
    moves: [28, 46],
    aim: [7, 12],
    shows: needsNoGuess,
  },
};

/** For the levels about loops: some moves, and how often they are repeated. */
export const LOOPS = [
  ['RD', 4],
  ['RRD', 3],
  ['DDRR', 3],
  ['DDRRUURR', 2],
  ['RRRRDDLLLLDD', 2],
] as const;
