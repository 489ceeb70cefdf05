import type { MemberId } from '@gridhall/shared/activities/activity';
import { botIndex, isBot, type Level } from '@gridhall/shared/activities/bots';
import { itemAt } from '@gridhall/shared/core/lists';
import { COLOURS } from '@gridhall/shared/room/profile';
import { names, roomText, roundText as t } from '../i18n/generated/frame';
import type { RoomState } from './room-state.svelte';
import type { Look } from '../ui/Avatar.svelte';

/** How a player is shown, be they a member of the room or a bot. */
export interface Character {
  readonly look: Look;
  readonly name: string;
  /** The name, or "You". */
  readonly label: string;
  /** For where there is little room. */
  readonly short: string;
  readonly isMe: boolean;
  readonly isAway: boolean;
}

export type Cast = (member: MemberId) => Character;

export function castOf(room: RoomState, bots: readonly Level[]): Cast {
  return (member) => (isBot(member) ? botAt(bots, botIndex(member)) : person(room, member));
}

function person(room: RoomState, id: MemberId): Character {
  const member = room.member(id);
  const name = room.nameOf(id);
  const isMe = id === room.me.id;
  const short = isMe ? roomText.you : member.name || names.animals[member.animal];
  return { look: member, name, label: room.labelOf(id), short, isMe, isAway: !member.present };
}

function botAt(bots: readonly Level[], index: number): Character {
  const level = itemAt(bots, index);
  const namesakes = bots.slice(0, index).filter((other) => other === level).length;
  const name = namesakes === 0 ? t.bots[level] : `${t.bots[level]} ${namesakes + 1}`;
  // People take the colours from the front, so a bot keeps its own whoever joins.
  const colour = itemAt(COLOURS, COLOURS.length - 1 - index);
  return {
    look: { animal: 'robot', colour },
    name,
    label: t.botName({ name }),
    short: name,
    isMe: false,
    isAway: false,
  };
}
