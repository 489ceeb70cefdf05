import type { HuntCommand } from '@gridhall/shared/activities/hunt/commands';
import type { HintView } from '@gridhall/shared/activities/hunt/view-types';
import type { FindView } from '@gridhall/shared/activities/word-games/find-views';
import { range } from '@gridhall/shared/core/lists';

interface Known {
  readonly finds: readonly Pick<FindView, 'word'>[];
  readonly hints: readonly Pick<HintView, 'word' | 'direction'>[];
}

/** For the word that is picked; else for one already begun; else for the first. Null when none is left. */
export function nextHint(listed: number, { finds, hints }: Known, picked: number | null): HuntCommand | null {
  const spent = [...finds, ...hints.filter(({ direction }) => direction !== null)].map(({ word }) => word);
  const begun = hints.map(({ word }) => word);
  const word = [picked ?? [], begun, range(listed)].flat().find((word) => !spent.includes(word));
  return word === undefined ? null : { type: 'hint', word, step: begun.includes(word) ? 2 : 1 };
}
