import type { ModeTraits } from '../traits';

export const SCRAMBLE: ModeTraits = {
  sharesBoard: true,
  showsPositions: true,
  hidesTraps: false,
  maxRacers: 8,
  usualSide: 9,
  usualSeconds: 45,
};
