import { range } from '../core/lists';
import { areaOf, rowsOf, type Size } from '../grid/cell';
import type { Letters } from '../wordsearch/draft';

/** The cells of each run of two or more letters, ascending. Those across come first. */
export function runsOf(size: Size, cells: Letters): number[][] {
  const rows = rowsOf(size, range(areaOf(size)));
  const columns = range(size.cols).map((col) => range(size.rows).map((row) => row * size.cols + col));
  return [...rows, ...columns].flatMap((line) => {
    const runs: number[][] = [[]];
    for (const index of line) {
      if (cells[index]) runs.at(-1)?.push(index);
      else runs.push([]);
    }
    return runs.filter((run) => run.length > 1);
  });
}
