import { OWN_COPY, type ModeTraits } from '../traits';

export const FOG: ModeTraits = { ...OWN_COPY, hidesTraps: true };
