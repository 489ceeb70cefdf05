import { accept, refuse, type Result } from '../../core/result';
import type { Context, MemberId, Viewer } from '../activity';
import { begin } from './begin';
import type { Reaction } from './choices';
import type { HuntCommand } from './commands';
import { end } from './ending';
import { deadlineOf, findsOnList, hintsKnownTo, hunterOf } from './hunters';
import { judgeMark } from './marking';
import { REACTIONS, spent, waitFor } from './pace';
import { resolveSource } from './source';
import type { Course, Hint, Hunter, HuntEvent, HuntRefusal, HuntState } from './types';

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
      return actor.directs ? direct(state, command, context) : refuse({ code: 'host-only' });
  }
}

function direct(
  state: HuntState,
  command: Command<'choose' | 'configure' | 'begin' | 'cancel' | 'end'>,
  context: Context & { actor: Viewer },
): Decision {
  const { phase, course, settings } = state;
  if (phase === 'arranging' && (command.type === 'cancel' || command.type === 'end')) {
    return accept([{ type: 'arrange-stopped' }]);
  }
  if (command.type === 'end') {
    return phase === 'hunting' && course ? accept([end(state, course)]) : refuse({ code: 'not-playing' });
  }
  if (phase !== 'lobby') return refuse({ code: 'already-begun' });
  if (command.type === 'cancel') return accept([]);
  if (command.type === 'begin') return accept([begin(state, context)]);
  if (command.type === 'configure') {
    if (state.source.cluesOnly && command.settings.list === 'words') return refuse({ code: 'clues-only' });
    return accept([{ type: 'configured', settings: { ...settings, ...command.settings } }]);
  }
  const source = resolveSource(command.source, state, context);
  if (!source.ok) return source;
  const chosen: HuntEvent = { type: 'chosen', source: source.value };
  return accept(
    source.value.cluesOnly
      ? [chosen, { type: 'configured', settings: { ...settings, list: 'clues' } }]
      : [chosen],
  );
}

function play(
  state: HuntState,
  member: MemberId,
  command: Command<'mark' | 'hint' | 'finish'>,
  now: number,
): Decision {
  const { phase, course, settings } = state;
  const hunter = hunterOf(state, member);
  if (phase !== 'hunting' || !course || hunter?.finishedAt !== null) return refuse({ code: 'not-playing' });
  if (now < course.startsAt) return refuse({ code: 'too-early' });
  if (now >= (deadlineOf(course, hunter) ?? Infinity)) return refuse({ code: 'not-playing' });
  if (command.type === 'mark') return judgeMark(state, course, hunter, command.line, now);
  if (command.type === 'hint')
    return giveHint(state, course, hunter, { word: command.word, step: command.step, at: now });
  // A shared list isn't one player's to give up.
  return settings.mode === 'own'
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
  if (waitFor(REACTIONS, dueAt, now) > 0) return [];
  return [{ type: 'reacted', member, reaction, dueAt: spent(REACTIONS, dueAt, now) }];
}
