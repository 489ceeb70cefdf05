import { itemAt } from '../../core/lists';
import type { MemberId } from '../activity';
import { indexOfMember } from '../line-up';
import type { Racing } from './modes/mode';
import type { Racer, RaceState } from './types';

export function isRacing(state: RaceState): state is Racing & { readonly phase: 'racing' } {
  return state.phase === 'racing' && state.course !== null;
}

export function racerOf<Part>(racers: readonly Racer<Part>[], member: MemberId): Racer<Part> | undefined {
  const index = indexOfMember(racers, member);
  return index < 0 ? undefined : racers[index];
}

type WithRacers<Part> = Omit<RaceState, 'racers'> & { readonly racers: readonly Racer<Part>[] };

export function withRacer<Part>(
  state: WithRacers<Part>,
  member: MemberId,
  change: (racer: Racer<Part>) => Partial<Racer<Part>>,
): RaceState {
  return replaceRacer(state, member, (racer) => Object.assign(copyOf(racer), change(racer)));
}

/** Spreading would give the copy another layout, and every function that a move passes through would slow down. */
function copyOf<Part>(racer: Racer<Part>): Racer<Part> {
  const { member, start, at, score, route, isFinished, awaySince, extraMs, wakeAt, part } = racer;
  return { member, start, at, score, route, isFinished, awaySince, extraMs, wakeAt, part };
}

export function replaceRacer<Part>(
  state: WithRacers<Part>,
  member: MemberId,
  next: (racer: Racer<Part>) => Racer<Part>,
): RaceState {
  const index = indexOfMember(state.racers, member);
  return copied(state, state.racers.with(index, next(itemAt(state.racers, index))), state.modeState);
}

export function withModeState(state: RaceState, modeState: unknown): RaceState {
  return copied(state, state.racers, modeState);
}

/** Field by field, since spreading a copy of a copy is many times slower, and this is done at every move. */
function copied(state: RaceState, racers: readonly Racer[], modeState: unknown): RaceState {
  const { settings, phase, ownBoard, seed, isSeedShared, seriesRound, deal, called } = state;
  const { foundNoBoard, course, par, turns, records, practice } = state;
  // prettier-ignore
  return {
    settings, phase, ownBoard, seed, isSeedShared, seriesRound, deal, called,
    foundNoBoard, course, par, racers, modeState, turns, records, practice,
  };
}
