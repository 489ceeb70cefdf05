/** Row and column of each end, counted from 1. */
export type Ends = readonly [number, number, number, number];

/** Where a word is in some rows of letters. */
export function endsOf(rows: string[], word: string): Ends {
  const letters = [...word.toUpperCase().replace(/\P{L}/gu, '')];
  const last = letters.length - 1;
  for (const [row, text] of rows.entries())
    for (let col = 0; col < text.length; col++)
      for (const down of [-1, 0, 1])
        for (const across of [-1, 0, 1])
          if (letters.every((letter, step) => rows[row + down * step]?.[col + across * step] === letter))
            return [row + 1, col + 1, row + 1 + down * last, col + 1 + across * last];
  throw new Error(`${word} is not in the grid`);
}
