import type * as registry from './registry';

export type ActivityName = keyof typeof registry;

/** Every activity's types, by name. */
export type Catalog = { readonly [Name in ActivityName]: NonNullable<(typeof registry)[Name]['types']> };

/** Any activity's settings in a lesson. */
export type LessonRound = Extract<Catalog[ActivityName], { readonly round: unknown }>['round'];
