import type { Activity } from './activity';
import type { ActivityName } from './catalog';
import * as registry from './registry';

export const ACTIVITY_NAMES = Object.keys(registry) as ActivityName[];

/** An activity with its own types hidden. The room only hands each one's values back to it. */
export function rulesOf(name: ActivityName): Activity {
  return registry[name] as Activity;
}

/** Its part in a lesson, whether it is a game or a workshop. */
export function lessonRulesOf(name: ActivityName): Activity['game'] | Activity['workshop'] {
  const { game, workshop } = rulesOf(name);
  return game ?? workshop;
}
