import { accept, refuse, type Result } from '../../../core/result';
import { cellsOfRoute, MOVES, type Board } from '../../../traps/board';

export const MAX_ROUTE_TEXT = 600;

/** Positions and steps count from 1. */
export type RouteRefusal =
  | { readonly code: 'route-character'; readonly character: string; readonly position: number }
  | { readonly code: 'route-bracket'; readonly position: number }
  | { readonly code: 'route-count'; readonly position: number }
  | { readonly code: 'route-too-long'; readonly budget: number }
  | { readonly code: 'route-blocked'; readonly step: number };

interface Loop {
  readonly times: number;
  readonly position: number;
  /** The moves that come before its opening bracket. */
  readonly before: string;
}

/** Spells out a route written with counts and loops: `2(RD)3U` is `RDRDUUU`. */
export function expandRoute(text: string, budget: number): Result<string, RouteRefusal> {
  const loops: Loop[] = [];
  let moves = '';
  for (const token of text.matchAll(/(?:(\d+)\s*)?([^\s,\d])|\d+/gu)) {
    const [, count, character] = token;
    const position = token.index + 1;
    // Any count over the budget is as wrong as the next, and must not be multiplied out.
    const times = Math.min(Number(count ?? 1), budget + 1);
    if (!character || times === 0 || (count && character === ')'))
      return refuse({ code: 'route-count', position });

    if (character === '(') {
      loops.push({ times, position, before: moves });
      moves = '';
    } else if (character === ')') {
      const loop = loops.pop();
      if (!loop) return refuse({ code: 'route-bracket', position });
      moves = loop.before + moves.repeat(loop.times);
    } else {
      const move = MOVES.find((move) => move === character.toUpperCase());
      if (!move)
        return refuse({
          code: 'route-character',
          character,
          position: position + token[0].lastIndexOf(character),
        });
      moves += move.repeat(times);
    }
    if (moves.length > budget) return refuse({ code: 'route-too-long', budget });
  }
  const unclosed = loops.pop();
  return unclosed ? refuse({ code: 'route-bracket', position: unclosed.position }) : accept(moves);
}

/** The moves of a written route, if all of them can be made. */
export function readRoute(
  text: string,
  board: Board,
  start: number,
  budget: number,
): Result<string, RouteRefusal> {
  const route = expandRoute(text, budget);
  if (!route.ok) return route;
  const stepsMade = cellsOfRoute(board, start, route.value).length - 1;
  return stepsMade < route.value.length ? refuse({ code: 'route-blocked', step: stepsMade + 1 }) : route;
}
