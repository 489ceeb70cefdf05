import type { EditCommand } from '@gridhall/shared/activities/build/edit';
import type { DesignCommand } from '@gridhall/shared/activities/design/commands';
import type { View } from '@gridhall/shared/room/view';
import { newSecret } from '../headless/secret';
import { roomText } from '../i18n/generated/frame';
import type { RoomState } from '../room/room-state.svelte';
import { messages } from '../ui/messages.svelte';

/** Sends an edit and returns true; or else says why not, so that nothing typed need be cleared. */
export function sendEdit(
  room: RoomState,
  { table, seat }: View<'build'> | View<'design'>,
  edit: EditCommand | DesignCommand,
  objection: string | null = null,
): boolean {
  const isWatching = room.me.role === 'spectator';
  const problem = isWatching ? roomText.playersOnly : objection;
  if (problem) {
    messages.warn(problem);
    return false;
  }
  // An undo or a redo is aimed at the step that is on top on this screen. An edit's step gets a new name.
  const top = edit.type === 'undo' || edit.type === 'redo' ? seat.view.history[edit.type].at(-1) : undefined;
  const command = { ...edit, stepId: top?.id ?? newSecret(6) };
  // Named by its round, so that a field which saves as the room turns to a race still reaches the draft.
  room.session.send({ type: 'play', round: table.round, command });
  return true;
}
