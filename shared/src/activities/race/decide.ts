import { accept, refuse } from '../../core/result';
import type { Context, Viewer } from '../activity';
import { decidePractice, isForPractice } from './practice/decide';
import { call, callOff } from './starting/begin';
import type { DirectorCommand, RaceCommand } from './commands';
import { isOutOfTime } from './deadlines';
import { end, endingIfDone } from './results/ending';
import type { RaceMode } from './modes/mode';
import { modeOf, withChanges } from './modes/mode-of';
import { isRacing, racerOf } from './racers';
import type { Decision, RaceState } from './types';

export function decideRace(
  state: RaceState,
  command: RaceCommand,
  context: Context & { actor: Viewer },
): Decision {
  const { actor, now } = context;
  if (command.type === 'configure' || command.type === 'begin' || command.type === 'end') {
    return actor.directs ? direct(state, command, context) : refuse({ code: 'host-only' });
  }
  if (isForPractice(command)) return decidePractice(state, command, context);
  const racer = racerOf(state.racers, actor.id);
  if (!isRacing(state) || !racer) return refuse({ code: 'not-playing' });
  const mode = modeOf(state.settings);
  if (!takes(mode, command)) return refuse({ code: 'wrong-mode' });
  if ((racer.isFinished && !mode.takesLateChanges) || isOutOfTime(state.course, racer, now))
    return refuse({ code: 'not-playing' });
  if (now < state.course.startsAt) return refuse({ code: 'too-early' });

  const decision = mode.decide(state, racer, command, context) as Decision;
  return decision.ok ? accept(endingIfDone(state, decision.value, now)) : decision;
}

function takes({ commands }: RaceMode, { type }: RaceCommand): boolean {
  return commands.some(({ entries }) => entries.type.literal === type);
}

function direct(state: RaceState, command: DirectorCommand, context: Context): Decision {
  if (command.type === 'end') {
    if (state.phase === 'preparing') return accept([callOff(state, context)]);
    return isRacing(state) ? accept(end(state, context.now)) : refuse({ code: 'not-playing' });
  }
  if (state.phase !== 'lobby') return refuse({ code: 'already-begun' });
  if (command.type === 'begin') return call(state, context);
  return accept([{ type: 'configured', settings: withChanges(state.settings, command.settings) }]);
}
