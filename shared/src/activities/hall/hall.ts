import * as v from 'valibot';
import type { Activity } from '../activity';
import { IDLE, type IdleTypes } from '../idle';

/** Only a new room can be a class, so the room reads its setup itself. */
export type HallTypes = IdleTypes<{ readonly lesson: unknown }>;

/** Where a class's members are when they are at no game: the teacher, the projector, and pupils between rounds. */
export const hall: Activity<HallTypes> = { ...IDLE, setups: v.never() };
