import { accept, refuse } from '../../../core/result';
import { cellsWith } from '../../../traps/board';
import { positionAfter } from '../../../traps/walk';
import type { Context, Viewer } from '../../activity';
import { isOutOfTime } from '../deadlines';
import { modeOf } from '../modes/mode-of';
import type { Copy } from '../modes/own-copy';
import { isRacing } from '../racers';
import { begin } from '../starting/begin';
import type { Course, Decision, RaceEvent, Racer, RaceState } from '../types';
import { isSpent, loneRacer } from './practice';
import { PRACTICE_COMMANDS, type PracticeCommand } from './types';

export function isForPractice(command: { readonly type: string }): command is PracticeCommand {
  return PRACTICE_COMMANDS.some((type) => type === command.type);
}

export function decidePractice(
  state: RaceState,
  { type }: PracticeCommand,
  context: Context & { actor: Viewer },
): Decision {
  const { course, practice, phase } = state;
  const racer = loneRacer(state);
  if (!course || phase === 'lobby') return refuse({ code: 'not-playing' });
  if (racer?.member !== context.actor.id || !context.actor.directs || context.isOfCup)
    return refuse({ code: 'not-alone' });
  const hasHelp = practice?.maxTries === null;
  if (type === 'reveal') return accept(practice && phase === 'over' ? [{ type: 'revealed' }] : []);
  if (type === 'retry') {
    if (isSpent(state)) return refuse({ code: 'no-tries-left' });
    // Where tries are counted, each is played to its end.
    return phase === 'over' || hasHelp
      ? accept(retry(state, course, racer, context))
      : refuse({ code: 'already-begun' });
  }
  const mode = modeOf(state.settings);
  if (!hasHelp || !mode.routeSoFar) return refuse({ code: 'wrong-mode' });
  if (!isRacing(state) || racer.isFinished || isOutOfTime(course, racer, context.now))
    return refuse({ code: 'not-playing' });
  if (type === 'undo') return accept(racer.route === '' ? [] : [stepBack(course, racer)]);
  const after = mode.routeSoFar(racer, course);
  return accept(practice.hint?.after === after ? [] : [{ type: 'hint-asked', after }]);
}

function retry(state: RaceState, course: Course, { member }: Racer, context: Context): RaceEvent[] {
  const { board, budget, target, compromise } = course;
  const began = begin(
    state,
    { board, budget, target, compromise },
    { ...context, players: () => [member] },
    true,
  );
  const { par } = state;
  return [
    { type: 'retried' },
    began,
    ...(par && par !== 'owed' ? [{ type: 'par-found', par } as const] : []),
  ];
}

function stepBack({ board }: Course, racer: Racer): RaceEvent {
  const route = racer.route.slice(0, -1);
  const { at, score, board: left } = positionAfter(board, racer.start, route);
  const part: Copy = { ...(racer.part as Copy), items: cellsWith(left, 'item') };
  return { type: 'stepped-back', racer: { ...racer, at, score, route, part } };
}
