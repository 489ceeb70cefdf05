import { itemAt } from '../../core/lists';
import type { MemberId } from '../activity';
import type { Racing } from './modes/mode';
import type { Racer, RaceState } from './types';

export function isRacing(state: RaceState): state is Racing & { readonly phase: 'racing' } {
  return state.phase === 'racing' && state.course !== null;
}

/** -1 for someone who isn't racing. A class lines up in the order that it joined, so a racer is at or just before their id. */
function indexOfRacer(racers: readonly Racer[], member: MemberId): number {
  for (let index = Math.min(member, racers.length - 1); index >= 0; index--)
    if (racers[index]?.member === member) return index;
  return racers.findIndex((racer) => racer.member === member);
}

export function racerOf<Part>(racers: readonly Racer<Part>[], member: MemberId): Racer<Part> | undefined {
  const index = indexOfRacer(racers, member);
  return index < 0 ? undefined : racers[index];
}

type WithRacers<Part> = Omit<RaceState, 'racers'> & { readonly racers: readonly Racer<Part>[] };

export function withRacer<Part>(
  state: WithRacers<Part>,
  member: MemberId,
  change: (racer: Racer<Part>) => Partial<Racer<Part>>,
): RaceState {
  return replaceRacer(state, member, (racer) => ({ ...racer, ...change(racer) }));
}

export function replaceRacer<Part>(
  state: WithRacers<Part>,
  member: MemberId,
  next: (racer: Racer<Part>) => Racer<Part>,
): RaceState {
  const index = indexOfRacer(state.racers, member);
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
