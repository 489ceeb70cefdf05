/** Reads a crossword from its rows alone, as a solver would, sharing no code with what made it. */
export function scanCrossword(rows: readonly (readonly (string | null)[])[], isLeftwards = false) {
  const columns = (rows[0] ?? []).map((_, col) => rows.map((row) => row[col] ?? null));
  const runsIn = (line: readonly (string | null)[]) =>
    line
      .map((letter) => letter || '#')
      .join(' ')
      .split('#')
      .map((run) => run.trim().split(' '))
      .filter((run) => run.length > 1);
  const runs = [...rows.map((row) => (isLeftwards ? row.toReversed() : row)), ...columns].flatMap(runsIn);

  const filled = rows.flatMap((row, y) => row.flatMap((letter, x) => (letter ? [[y, x] as const] : [])));
  const reached = new Set<string>();
  const visit = (y: number, x: number): void => {
    if (!rows[y]?.[x] || reached.has(`${y} ${x}`)) return;
    reached.add(`${y} ${x}`);
    for (const [down, right] of [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ] as const)
      visit(y + down, x + right);
  };
  if (filled[0]) visit(...filled[0]);
  const span = (values: number[]) => Math.max(...values) - Math.min(...values) + 1;
  const [height, width] = [span(filled.map(([y]) => y)), span(filled.map(([, x]) => x))];
  return {
    words: runs.map((run) => run.join('')).sort(),
    isJoined: reached.size === filled.length,
    crossings: runs.flat().length - filled.length,
    fill: filled.length / (height * width),
    longerSide: Math.max(height, width),
  };
}
