import type { MemberId } from '../../activities/activity';
import { isBeingPlayed } from '../absent-host';
import type { RoomRefusal } from '../commands';
import type { Decisions } from '../decisions';
import { playersAt, tableAt, viewerOf, type Member } from '../state';
import type { PartyCommand } from './commands';
import { changeParty, nowIn, showRule, TABLE } from './cup';
import { openingGame } from './programme';
import { isUnderWay, type Reaction } from './state';

const REACTION_GAP_MS = 600;

export function decideParty(
  steps: Decisions,
  { id, role }: Member,
  command: PartyCommand,
): RoomRefusal | null {
  if (role === 'spectator') return { code: 'players-only' };
  if (command.type === 'react') return react(steps, id, command.reaction);
  const { room, moment } = steps;
  const { cup } = room.party;
  if (command.type === 'set-bots') {
    if (!viewerOf(room, id).directs) return { code: 'host-only' };
    changeParty(steps, { bots: command.bots });
    return null;
  }
  if (command.type === 'start-cup') {
    // Two people who press the button together start one cup.
    if (isUnderWay(cup)) return null;
    const mayInterrupt = role === 'host' || !isBeingPlayed(tableAt(room, TABLE).round);
    if (!viewerOf(room, id).directs || !mayInterrupt) return { code: 'host-only' };
    const { bots = room.party.bots ?? [], language = 'en' } = command;
    showRule(
      steps,
      { bots, language, played: [], choices: [], votes: {}, votedAt: 0 },
      openingGame(playersAt(room, TABLE).length, moment.random),
    );
    return null;
  }

  if (cup?.phase !== 'voting' || command.after !== cup.played.length) return { code: 'round-over' };
  if (command.choice !== null && !cup.choices[command.choice])
    return { code: 'malformed', field: 'command.choice' };
  changeParty(steps, {
    cup: { ...cup, votes: { ...cup.votes, [id]: command.choice }, votedAt: nowIn(steps) },
  });
  return null;
}

/** One too soon after the last is dropped without a word. */
function react(steps: Decisions, member: MemberId, reaction: Reaction): null {
  const [at, { reactions }] = [nowIn(steps), steps.room.party];
  if (at - (reactions[member]?.at ?? -Infinity) >= REACTION_GAP_MS)
    steps.add({ type: 'reacted', member, reaction, at });
  return null;
}
