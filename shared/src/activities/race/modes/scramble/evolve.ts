import { piledOn } from '../../../../core/pile';
import { unknownEvent } from '../../../../core/unknown-event';
import { withModeState, withRacer } from '../../racers';
import type { RaceState, Stepped } from '../../types';
import type { Racing } from '../mode';
import type { Gain, ScrambleTypes } from './types';

type Part = ScrambleTypes['part'];

function withGain(part: Part, gain: Gain): Part {
  const { tricks } = part;
  return tricks && gain.points !== 0
    ? { ...part, tricks: { ...tricks, gains: piledOn(tricks.gains, gain) } }
    : part;
}

export function partAfterStep(part: Part, { pace, outcome, points }: Stepped): Part {
  if (!pace) return part;
  const itemTimes = outcome === 'item' ? piledOn(part.itemTimes, pace.time) : part.itemTimes;
  const stepped = { stepTimes: piledOn(part.stepTimes, pace.time), itemTimes, dueAt: pace.dueAt };
  return part.tricks ? withGain({ ...stepped, tricks: part.tricks }, { time: pace.time, points }) : stepped;
}

export function evolveScramble(race: Racing<ScrambleTypes>, event: ScrambleTypes['event']): RaceState {
  const { modeState } = race;
  const { sightings, noticeMs, photoFinishMs, tricks } = modeState;
  switch (event.type) {
    case 'caught': {
      const { time, points } = event;
      return withRacer(race, event.member, ({ score, part }) => ({
        score: score + points,
        part: withGain({ ...part, itemTimes: piledOn(part.itemTimes, time) }, { time, points }),
      }));
    }
    case 'spoils-set': {
      const { spoils, time } = event;
      const next = {
        spoils,
        sightings: piledOn(sightings, { time, items: spoils.items }),
        noticeMs,
        photoFinishMs,
      };
      return withModeState(race, tricks ? { ...next, tricks } : next);
    }
    case 'kit-set':
      return withRacer(race, event.member, ({ part }) => ({
        part: part.tricks ? { ...part, tricks: { ...part.tricks, kit: event.kit } } : part,
      }));
    case 'litter-set':
      return withModeState(race, { ...modeState, tricks: { ...tricks, litter: event.litter } });
    case 'slipped': {
      const { member, points, slip } = event;
      const scored = withRacer(race, member, ({ score, part }) => ({
        score: score + points,
        part: withGain(part, { time: slip.time, points }),
      }));
      if (!tricks || member !== slip.victim) return scored;
      return withModeState(scored, {
        ...modeState,
        tricks: { ...tricks, slips: piledOn(tricks.slips, slip) },
      });
    }
    default:
      throw unknownEvent(event);
  }
}
