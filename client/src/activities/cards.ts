import type { ActivityName, LessonRound } from '@gridhall/shared/activities/catalog';
import { isUnderWay } from '@gridhall/shared/room/party/state';
import type { View } from '@gridhall/shared/room/view';
import type { Card, LessonCard, Stake } from './card';
import * as registry from './registry';

/** Typed so that an activity with rules and no card doesn't compile. */
const CARDS: { readonly [Name in ActivityName]: Card<Name> } = registry;

/** A card with its own types hidden. It is only ever handed its own activity's values. */
export function cardOf(name: ActivityName): Card {
  return CARDS[name] as Card;
}

export const ACTIVITY_NAMES = (Object.keys(CARDS) as ActivityName[]).sort(
  (one, other) => cardOf(one).order - cardOf(other).order,
);

/** What a room of friends can turn to. */
export const PASTIMES = ACTIVITY_NAMES.filter((name) => 'setup' in cardOf(name));

export const LESSON_CARDS = ACTIVITY_NAMES.flatMap((name) => cardOf(name).lesson ?? []).sort(
  (one, other) => one.order - other.order,
);

export function lessonCardOf({ activity }: LessonRound): LessonCard<LessonRound> {
  const { lesson } = cardOf(activity);
  if (!lesson) throw new Error(`The card of ${activity} has no part for lessons.`);
  return lesson;
}

export function roundName(round: LessonRound): string {
  const card = lessonCardOf(round);
  return card.roundName?.(round) ?? card.name();
}

export function stakeIn({ room, table }: View): Stake {
  return cardOf(table.activity).stake?.(table.view) ?? (isUnderWay(room.party.cup) ? 'series' : null);
}
