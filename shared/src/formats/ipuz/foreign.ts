import { accept, refuse, type Result } from '../../core/result';
import { cellAt, type Size } from '../../grid/cell';
import { inferLanguage } from '../../letters/infer';
import { graphemes } from '../../letters/letters';
import { excerpt, tidyText } from '../../letters/text';
import type { Draft, Letters } from '../../wordsearch/draft';
import { draftFromGrid, sizeFault } from '../../wordsearch/from-grid';
import { MAX_LABEL_LENGTH } from '../../wordsearch/limits';
import type { IpuzRefusal } from './refusal';
import type { WordSearchFile } from './schema';

type Rows = WordSearchFile['puzzle'];

/** A draft from another program's word search. */
export function draftFromStandardFields(file: WordSearchFile): Result<Draft, IpuzRefusal> {
  const grid = gridOf(file, file.puzzle);
  if (!grid.ok) return grid;
  const entries = file.solution.map((label) => ({ label }));
  const language = inferLanguage(file.solution, [file.title]);
  return draftFromGrid(grid.value, { entries, title: file.title, language });
}

export function gridOf(
  file: Pick<WordSearchFile, 'dimensions' | 'block' | 'empty'>,
  rows: Rows,
): Result<{ size: Size; cells: Letters }, IpuzRefusal> {
  const size = { rows: file.dimensions.height, cols: file.dimensions.width };
  const fault = sizeFault(size);
  if (fault) return refuse(fault);
  if (rows.length !== size.rows || rows.some((row) => row.length !== size.cols)) {
    return refuse({ code: 'wrong-dimensions', ...size });
  }
  const cells = rows.flat().map((value) => {
    if (value === null || value === file.block) return null;
    return value === file.empty ? '' : tidyText(value);
  });
  const bad = cells.findIndex(
    (value) => value && (value.length > MAX_LABEL_LENGTH || graphemes(value).length !== 1),
  );
  if (bad >= 0) {
    const { row, col } = cellAt(size, bad);
    return refuse({ code: 'not-a-letter', row: row + 1, col: col + 1, value: excerpt(cells[bad] ?? '') });
  }
  return accept({ size, cells });
}
