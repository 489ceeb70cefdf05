import { OWN_COPY, type ModeTraits } from '../traits';

export const PLAN: ModeTraits = { ...OWN_COPY };
