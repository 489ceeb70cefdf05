import type { Mode } from '../settings';

/** What a room of friends opens on. */
export const FRIENDS_MODE: Mode = 'scramble';
/** The mode that par is worked out for, and so the one for a designed board and for a lesson. */
export const PAR_MODE: Mode = 'classic';

/** Every mode in which a route is written takes it by this command, which has the name of the first of them. */
export const PLAN_COMMAND = 'plan';
