import { accept, refuse, type Result } from '../../core/result';
import type { Context, MemberId, Viewer } from '../activity';
import { spent, waitFor } from '../word-games/allowance';
import { findsOnList, hintsKnownTo, type Course } from '../word-games/finding';
import { direct } from '../word-games/lobby';
import { atPlay } from '../word-games/players';
import type { Reaction } from './choices';
import type { HuntCommand } from './commands';
import { HUNT_GAME } from './game';
import { judgeMark } from './marking';
import { REACTING } from './pace';
import type { Hint, Hunter, HuntEvent, HuntRefusal, HuntState } from './types';

type Decision = Result<HuntEvent[], HuntRefusal>;
type Command<Type extends HuntCommand['type']> = Extract<HuntCommand, { type: Type }>;

export function decideHunt(
  state: HuntState,
  command: HuntCommand,
  context: Context & { actor: Viewer },
): Decision {
  const { actor, now } = context;
  switch (command.type) {
    case 'react':
      return accept(sendReaction(state, actor.id, command.reaction, now));
    case 'mark':
    case 'hint':
    case 'finish':
      return play(state, actor.id, command, now);
    default:
      return keepingToClues(state, direct(HUNT_GAME, state, command, context));
  }
}

/** Its author may have set a puzzle to be hunted by its clues. */
function keepingToClues({ source, settings }: HuntState, decision: Decision): Decision {
  const [event] = decision.ok ? decision.value : [];
  if (event?.type === 'configured' && source.cluesOnly && event.settings.list === 'words')
    return refuse({ code: 'clues-only' });
  if (event?.type !== 'chosen' || !event.source.cluesOnly || settings.list !== 'words') return decision;
  return accept([event, { type: 'configured', settings: { ...settings, list: 'clues' } }]);
}

function play(
  state: HuntState,
  member: MemberId,
  command: Command<'mark' | 'hint' | 'finish'>,
  now: number,
): Decision {
  const playing = atPlay(state, member, now);
  if (!playing.ok) return playing;
  const { course, player: hunter } = playing.value;
  if (command.type === 'mark') return judgeMark(state, course, hunter, command, now);
  if (command.type === 'hint')
    return giveHint(state, course, hunter, { word: command.word, step: command.step, at: now });
  // A shared list isn't one player's to give up.
  return state.settings.mode === 'own'
    ? accept([{ type: 'finished', member, at: now }])
    : refuse({ code: 'wrong-mode' });
}

function giveHint(state: HuntState, { listed }: Course, hunter: Hunter, hint: Hint): Decision {
  const isAboutIt = ({ word }: { word: number }): boolean => word === hint.word;
  const stepsTaken = hintsKnownTo(state, hunter).filter(isAboutIt).length;
  // A bonus word gets the same answer as an id that no word has.
  if (hint.word >= listed || hint.step !== stepsTaken + 1 || findsOnList(state, hunter).some(isAboutIt)) {
    return refuse({ code: 'no-such-hint' });
  }
  return accept([{ type: 'hinted', member: hunter.member, hint }]);
}

/** One too many is dropped without a word. */
function sendReaction(
  { reactionsDueAt }: HuntState,
  member: MemberId,
  reaction: Reaction,
  now: number,
): HuntEvent[] {
  const dueAt = reactionsDueAt[member] ?? 0;
  if (waitFor(REACTING, dueAt, now) > 0) return [];
  return [{ type: 'reacted', member, reaction, dueAt: spent(REACTING, dueAt, now) }];
}
