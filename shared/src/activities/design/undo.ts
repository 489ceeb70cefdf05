import { dequal } from 'dequal/lite';
import { cellAt, isInside, type Cell } from '../../grid/cell';
import type { MemberId } from '../activity';
import { CANVAS, markAt, sizeOf, withChange } from './sketch';
import type { Sketch, Change, UndoBlock } from './types';

/** The change that takes back as much of another as nobody has touched since, and why any is left. */
export function reverse(
  sketch: Sketch,
  step: Change,
  by: MemberId,
): { step: Change; block: UndoBlock | null } {
  const cells = step.cells.filter(({ key, after }) => dequal(markAt(sketch, cellAt(CANVAS, key)), after));
  const settings = step.settings.filter(({ key, after }) => dequal(sketch.settings[key], after));
  const reversed: Change = { cells: cells.map(swapped), settings: settings.map(swapped) };

  const hidden = friendsCellHidden(sketch, withChange(sketch, reversed), by);
  if (hidden) {
    const atSameSize = { ...reversed, settings: reversed.settings.filter(({ key }) => key === 'moves') };
    return { step: atSameSize, block: { code: 'would-hide-cell', cell: hidden } };
  }
  const touched = step.cells.find((change) => !cells.includes(change));
  if (touched)
    return { step: reversed, block: { code: 'cell-changed-since', cell: cellAt(CANVAS, touched.key) } };
  const isWhole = settings.length === step.settings.length;
  return { step: reversed, block: isWhole ? null : { code: 'setting-changed-since' } };
}

function swapped<Change extends { before: unknown; after: unknown }>(change: Change): Change {
  return { ...change, before: change.after, after: change.before };
}

/** A cell that a friend has painted, which is on the board now and would be off it afterwards. */
function friendsCellHidden(now: Sketch, afterwards: Sketch, me: MemberId): Cell | undefined {
  return Object.entries(now.cells)
    .filter(([, { value, by }]) => value !== 'empty' && by !== null && by !== me)
    .map(([key]) => cellAt(CANVAS, Number(key)))
    .find((cell) => isInside(sizeOf(now), cell) && !isInside(sizeOf(afterwards), cell));
}
