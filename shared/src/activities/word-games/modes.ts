export const MODES = ['together', 'grab', 'own'] as const;
export type Mode = (typeof MODES)[number];
