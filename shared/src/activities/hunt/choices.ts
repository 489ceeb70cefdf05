// Apart from the schemas, so that a browser can list them without loading those.

export const REACTION_NAMES = ['cheer', 'wow', 'love', 'stuck'] as const;
export type Reaction = (typeof REACTION_NAMES)[number];

/** With `clues`, a word that has a clue is not sent until it is found. With `matched`, it must also be found for its clue. */
export const LISTS = ['words', 'clues', 'matched'] as const;
