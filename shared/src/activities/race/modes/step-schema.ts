import * as v from 'valibot';
import { wholeNumber } from '../../../core/schema';
import { MOVES } from '../../../traps/board';

/** A step names the cell that it starts from, so that one sent on a wrong guess is refused, not misplayed. */
export const stepSchema = v.strictObject({
  type: v.literal('step'),
  from: wholeNumber(0),
  move: v.picklist(MOVES),
});
