import { OWN_COPY, type ModeTraits } from '../traits';

export const CLASSIC: ModeTraits = { ...OWN_COPY, showsPositions: true };
