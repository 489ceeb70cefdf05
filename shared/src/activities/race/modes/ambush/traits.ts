import { OWN_COPY, type ModeTraits } from '../traits';

export const AMBUSH: ModeTraits = {
  ...OWN_COPY,
  needsRivals: true,
  maxRacers: 8,
  usualSeconds: 40,
  usualRounds: 5,
};
