import type { MemberId, Sight } from '../activity';
import { afterUnseenChange } from '../history';
import type { BuildCommand } from './commands';
import { decideEdit, evolveWorkspace } from './edit';
import type { BuildTypes } from './types';

export function predictBuild(
  sight: Sight<BuildTypes>,
  command: BuildCommand,
  me: MemberId,
): Sight<BuildTypes> {
  const { table, seat } = sight;
  if (command.type === 'arrange') return { seat, table: { ...table, arranger: table.arranger ?? me } };
  if (command.type === 'cancel-arrange') return { seat, table: { ...table, arranger: null } };
  if (command.type === 'mend-loose') return sight;

  const workspace = { draft: table.draft, history: seat.history };
  const events = decideEdit(workspace, command, me);
  if (!events.ok) return sight;
  if (events.value.length === 0 && (command.type === 'undo' || command.type === 'redo'))
    return { table, seat: { history: afterUnseenChange(seat.history, command.type) } };
  const { draft, history } = events.value.reduce(evolveWorkspace, workspace);
  // Flaws go by cell index, and only the server can find them again.
  const flaws = draft.size === table.draft.size ? table.flaws : [];
  return { table: { ...table, draft, flaws }, seat: { history } };
}
