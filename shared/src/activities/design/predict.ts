import type { Predictor } from '../activity';
import { afterUnseenChange } from '../history';
import { decideEdit, evolveWorkspace } from './edit';
import type { DesignTypes } from './types';

export const predictDesign: Predictor<DesignTypes> = (sight, command, me) => {
  const workspace = { sketch: sight.table.sketch, history: sight.seat.history };
  const events = decideEdit(workspace, command, me);
  if (!events.ok) return sight;
  if (events.value.length === 0 && (command.type === 'undo' || command.type === 'redo'))
    return { ...sight, seat: { history: afterUnseenChange(workspace.history, command.type) } };
  const { sketch, history } = events.value.reduce(evolveWorkspace, workspace);
  return { table: { ...sight.table, sketch }, seat: { history } };
};
