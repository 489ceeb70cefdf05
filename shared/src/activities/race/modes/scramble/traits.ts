import type { ModeTraits } from '../traits';

export const SCRAMBLE: ModeTraits = {
  sharesBoard: true,
  needsRivals: true,
  showsPositions: true,
  hidesTraps: false,
  maxRacers: 8,
  usualSide: 9,
  usualSeconds: 45,
  usualRounds: 1,
  hasTricks: true,
};
