import { range } from '@gridhall/shared/core/lists';

const knownPlaceholders = new Map<string, string>();

/** As `($1,$2),($3,$4)`. A commit's statements are written out, since the query builder is slow for so many values. */
export function placeholders(rows: number, columns: number): string {
  const key = `${rows}×${columns}`;
  const rowAt = (row: number): string =>
    `(${range(columns)
      .map((column) => `$${row * columns + column + 1}`)
      .join()})`;
  const text = knownPlaceholders.get(key) ?? range(rows).map(rowAt).join();
  knownPlaceholders.set(key, text);
  return text;
}
