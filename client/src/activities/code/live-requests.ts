import type { MemberId } from '@gridhall/shared/activities/activity';
import type { Refusal, Result } from '@gridhall/shared/core/result';
import type { ProgramLink } from '@gridhall/shared/protocol/program-link';
import type { KeptText } from '@gridhall/shared/room/texts';
import { askRoom } from '../../room/live-requests';
import type { RoomState } from '../../room/room-state.svelte';

export function askForTexts(room: RoomState, member: MemberId): Promise<Result<KeptText[], Refusal>> {
  return askRoom(room, 'texts', { member });
}

export function askForLink(room: RoomState, isNew = false): Promise<Result<ProgramLink, Refusal>> {
  return askRoom(room, 'link', { isNew });
}
