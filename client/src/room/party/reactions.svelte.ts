import type { MemberId } from '@gridhall/shared/activities/activity';
import { REACTIONS, type Reaction } from '@gridhall/shared/room/party/state';
import type { RoomState } from '../room-state.svelte';

export interface Bubble {
  readonly member: MemberId;
  readonly reaction: Reaction;
}

const SHOWN_MS = 2500;
const MOST_SHOWN = 3;

/** The reactions on screen, for as long as the component that made it lives. */
export class Bubbles {
  shown = $state.raw<readonly Bubble[]>([]);

  constructor(room: RoomState) {
    let known = room.party.reactions;
    $effect(() =>
      room.session.on({
        change: () => {
          const { reactions } = room.party;
          if (reactions === known) return;
          for (const [key, { reaction, at }] of Object.entries(reactions)) {
            const member = Number(key);
            if (at !== known[member]?.at && room.session.now() - at < SHOWN_MS)
              this.#add({ member, reaction });
          }
          known = reactions;
        },
        // A class has no party, so there a game that has reactions carries them itself.
        cue: (cue) => {
          const { type, member, reaction } = cue as unknown as Bubble & { type: string };
          if (type === 'reacted' && REACTIONS.includes(reaction)) this.#add({ member, reaction });
        },
      }),
    );
  }

  #add(bubble: Bubble): void {
    this.shown = [...this.shown, bubble].slice(-MOST_SHOWN);
    setTimeout(() => (this.shown = this.shown.filter((other) => other !== bubble)), SHOWN_MS);
  }
}
