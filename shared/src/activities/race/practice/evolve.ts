import { isBot } from '../../bots';
import { replaceRacer } from '../racers';
import type { RaceState, RoundRecord } from '../types';
import { MOST_TRIES, type Practice, type PracticeEvent } from './types';

export function evolvePractice(state: RaceState, event: PracticeEvent): RaceState {
  const { practice, phase, records } = state;
  const changed = (changes: Partial<Practice>): RaceState => ({
    ...state,
    practice: practice && { ...practice, ...changes },
  });
  switch (event.type) {
    case 'retried': {
      // Whoever has just been shown the solution has had help with the next try.
      const hints = Number(practice?.isRevealed ?? false);
      // The new try takes the place of the last, so that a series counts the round once.
      const kept = phase === 'over' ? records.slice(0, -1) : records;
      return { ...changed({ hints, hint: null, isRevealed: false }), records: kept };
    }
    case 'revealed':
      return changed({ isRevealed: true });
    case 'stepped-back':
      return replaceRacer(state, event.racer.member, () => event.racer);
    case 'hint-asked':
      return changed({ hint: { after: event.after }, hints: (practice?.hints ?? 0) + 1 });
    case 'hint-found':
      return changed({ hint: event.hint });
  }
}

export function withTry(practice: Practice, { runs }: RoundRecord): Practice {
  const tries = runs.flatMap(({ member, score, route }) =>
    isBot(member) ? [] : { score, moves: route.length, route },
  );
  return { ...practice, tries: [...practice.tries, ...tries].slice(-MOST_TRIES), hint: null };
}
