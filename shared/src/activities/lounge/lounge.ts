import * as v from 'valibot';
import type { Activity } from '../activity';
import { IDLE, type IdleTypes } from '../idle';

export type LoungeTypes = IdleTypes<Record<never, never>>;

/** Where friends are when they are at no game: before a cup, between its games, and after it. */
export const lounge: Activity<LoungeTypes> = { ...IDLE, setups: v.strictObject({}) };
