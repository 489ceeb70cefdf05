import * as v from 'valibot';
import { LEVELS, MAX_BOTS } from './bots';

export const botsSchema = v.pipe(v.array(v.picklist(LEVELS)), v.maxLength(MAX_BOTS), v.readonly());
