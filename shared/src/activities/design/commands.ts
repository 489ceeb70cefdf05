import * as v from 'valibot';
import { idSchema, wholeNumber } from '../../core/schema';
import { MAX_BOARD_SIDE } from '../../traps/limits';
import { PAINTS } from '../../traps/paint';
import { boardSchema, boardSideSchema, boardSizeSchema, budgetSchema } from '../../traps/schemas';

const placeSchema = wholeNumber(0, MAX_BOARD_SIDE - 1);
const cellSchema = v.strictObject({ row: placeSchema, col: placeSchema });

/** On an edit, a name that the client makes up for its change. On an undo or a redo, the change that it is meant for. */
const stepId = v.exactOptional(idSchema);

export const designSetupSchema = v.strictObject({
  /** The size of an empty board. */
  size: v.exactOptional(boardSizeSchema),
  /** A board to open, in place of an empty one. */
  board: v.exactOptional(boardSchema),
  moves: v.exactOptional(budgetSchema),
});

export const designCommandSchema = v.variant('type', [
  v.strictObject({
    type: v.literal('paint'),
    stepId,
    cells: v.pipe(v.array(cellSchema), v.maxLength(MAX_BOARD_SIDE ** 2)),
    paint: v.picklist(PAINTS),
  }),
  // Each is set by itself, so that two friends who change different ones don't cancel each other.
  v.strictObject({
    type: v.literal('configure'),
    stepId,
    rows: v.exactOptional(boardSideSchema),
    cols: v.exactOptional(boardSideSchema),
    moves: v.exactOptional(budgetSchema),
  }),
  v.strictObject({
    type: v.literal('load'),
    stepId,
    board: boardSchema,
    moves: v.exactOptional(budgetSchema),
  }),
  v.strictObject({ type: v.literal('clear'), stepId }),
  v.strictObject({ type: v.literal('undo'), stepId }),
  v.strictObject({ type: v.literal('redo'), stepId }),
]);

export const designPresenceSchema = v.strictObject({ cursor: cellSchema });

export type DesignSetup = v.InferOutput<typeof designSetupSchema>;
export type DesignCommand = v.InferOutput<typeof designCommandSchema>;
export type DesignPresence = v.InferOutput<typeof designPresenceSchema>;
