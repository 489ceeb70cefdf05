import type { Board, Tile } from '../traps/board';

export interface Level {
  /** `S` is the start, `*` a gem, `x` a trap and `#` a wall. */
  readonly rows: readonly string[];
  readonly moves: number;
  readonly par: number;
  /** See `difficultyOf`. */
  readonly difficulty: number;
}

export const TILE_SIGNS: Readonly<Record<Tile, string>> = { empty: '.', item: '*', trap: 'x', wall: '#' };
export const START_SIGN = 'S';

export function boardOfLevel({ rows }: Pick<Level, 'rows'>): Board {
  const signs = [...rows.join('')];
  const kinds = Object.keys(TILE_SIGNS) as Tile[];
  return {
    size: { rows: rows.length, cols: signs.length / rows.length },
    tiles: signs.map((sign) => kinds.find((tile) => TILE_SIGNS[tile] === sign) ?? 'empty'),
    starts: [signs.indexOf(START_SIGN)],
  };
}
