import { accept, refuse } from '../../core/result';
import type { Context, Viewer } from '../activity';
import { call, callOff } from './begin';
import type { Command, RaceCommand, RacerCommand } from './commands';
import { isOutOfTime } from './deadlines';
import { end, endingIfDone } from './ending';
import { racerOf } from './racers';
import { readRoute } from './route-text';
import { scrambleStep } from './scramble';
import type { Mode } from './settings';
import { judgeStep } from './step';
import type { Course, Decision, Racer, RaceState, Stepped } from './types';
import { showsPositions } from './views';

const ALLOWED: Readonly<Record<Mode, readonly RacerCommand['type'][]>> = {
  scramble: ['step'],
  classic: ['step', 'finish'],
  plan: ['plan'],
  fog: ['step', 'finish', 'flag'],
};

export function decideRace(
  state: RaceState,
  command: RaceCommand,
  context: Context & { actor: Viewer },
): Decision {
  const { actor, now } = context;
  if (command.type === 'configure' || command.type === 'begin' || command.type === 'end') {
    return actor.directs ? direct(state, command, context) : refuse({ code: 'host-only' });
  }
  const { course, phase, settings } = state;
  const racer = racerOf(state.racers, actor.id);
  if (phase !== 'racing' || !course || !racer) return refuse({ code: 'not-playing' });
  if (!ALLOWED[settings.mode].includes(command.type)) return refuse({ code: 'wrong-mode' });
  // A plan can be taken back for as long as someone else is still writing theirs.
  if ((racer.isFinished && command.type !== 'plan') || isOutOfTime(course, racer, now))
    return refuse({ code: 'not-playing' });
  if (now < course.startsAt) return refuse({ code: 'too-early' });

  const decision = act(state, course, racer, command, context);
  return decision.ok ? accept(endingIfDone(state, course, decision.value, now)) : decision;
}

function direct(
  state: RaceState,
  command: Command<'configure' | 'begin' | 'end'>,
  context: Context,
): Decision {
  const { phase, course } = state;
  if (command.type === 'end') {
    if (phase === 'preparing') return accept([callOff(state, context)]);
    return phase === 'racing' && course
      ? accept(end(state, course, context.now))
      : refuse({ code: 'not-playing' });
  }
  if (phase !== 'lobby') return refuse({ code: 'already-begun' });
  if (command.type === 'begin') return call(state, context);
  return accept([{ type: 'configured', settings: { ...state.settings, ...command.settings } }]);
}

function act(
  state: RaceState,
  course: Course,
  racer: Racer,
  command: RacerCommand,
  context: Context,
): Decision {
  const { member } = racer;
  switch (command.type) {
    case 'step':
      return state.settings.mode === 'scramble'
        ? scrambleStep(state, course, racer, command, context)
        : budgetStep(state, course, racer, command);
    case 'finish':
      return accept([{ type: 'finished', member }]);
    case 'plan': {
      const route = readRoute(command.text, course.board, racer.start, course.budget ?? 0);
      return route.ok
        ? accept([{ type: 'planned', member, text: command.text, ready: command.ready }])
        : route;
    }
    case 'flag': {
      if (command.cell >= course.board.tiles.length) return refuse({ code: 'no-such-cell' });
      const others = racer.flags.filter((cell) => cell !== command.cell);
      return accept([
        { type: 'flags-set', member, flags: command.flagged ? [...others, command.cell] : others },
      ]);
    }
  }
}

/** A step on the racer's own copy of the board. */
function budgetStep(state: RaceState, course: Course, racer: Racer, command: Command<'step'>): Decision {
  const step = judgeStep(course.board, racer.items, racer.at, command);
  if (!step.ok) return step;
  const { member } = racer;
  const { to, outcome, points } = step.value;
  const seen = showsPositions(state);
  const stepped: Stepped = { type: 'stepped', member, move: command.move, to, outcome, points, seen };
  const isDone = racer.route.length + 1 === course.budget || racer.items.every((cell) => cell === to);
  return accept(isDone ? [stepped, { type: 'finished', member }] : [stepped]);
}
