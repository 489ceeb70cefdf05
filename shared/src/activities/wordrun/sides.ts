/** Which side of the list is typed. The other is shown. */
export const SIDES = ['word', 'clue'] as const;
export type Side = (typeof SIDES)[number];
