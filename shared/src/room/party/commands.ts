import * as v from 'valibot';
import { botsSchema } from '../../activities/bot-schema';
import { wholeNumber } from '../../core/schema';
import { THEME_LANGUAGES } from '../../themes/ids';
import { REACTIONS } from './state';

export const partyCommandSchema = v.variant('type', [
  v.strictObject({
    type: v.literal('start-cup'),
    bots: v.exactOptional(botsSchema),
    /** Of the words that are hunted. */
    language: v.exactOptional(v.picklist(THEME_LANGUAGES)),
  }),
  v.strictObject({ type: v.literal('set-bots'), bots: botsSchema }),
  v.strictObject({
    type: v.literal('vote'),
    /** How many games have been played, so that a late vote can't land in the next one. */
    after: wholeNumber(0),
    /** Null to be ready without choosing. */
    choice: v.nullable(wholeNumber(0)),
  }),
  v.strictObject({ type: v.literal('react'), reaction: v.picklist(REACTIONS) }),
]);

export type PartyCommand = v.InferOutput<typeof partyCommandSchema>;
