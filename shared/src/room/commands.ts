import * as v from 'valibot';
import type { ActivityName, Catalog } from '../activities/catalog';
import { ACTIVITY_NAMES, rulesOf } from '../activities/rules';
import { wholeNumber, type Malformed } from '../core/schema';
import { classCommandSchema, nameSchema, type ClassRefusal } from './class/commands';
import { partyCommandSchema } from './party/commands';
import { ANIMALS, COLOURS } from './profile';
import { MAX_TEXT_LENGTH } from './texts';

/** An activity checks its own `setup` and `command`. */
export const roomCommandSchema = v.variant('type', [
  v.strictObject({ type: v.literal('play'), round: wholeNumber(1), command: v.unknown() }),
  v.strictObject({
    type: v.literal('start'),
    /** The round on the sender's screen, so that two people pressing Rematch start one round. */
    after: wholeNumber(1),
    activity: v.picklist(ACTIVITY_NAMES),
    setup: v.unknown(),
  }),
  v.strictObject({
    type: v.literal('set-profile'),
    profile: v.strictObject({
      name: v.exactOptional(nameSchema),
      animal: v.exactOptional(v.picklist(ANIMALS)),
      colour: v.exactOptional(v.picklist(COLOURS)),
    }),
  }),
  v.strictObject({
    type: v.literal('set-role'),
    member: wholeNumber(0),
    role: v.picklist(['host', 'player', 'spectator']),
  }),
  v.strictObject({ type: v.literal('remove'), member: wholeNumber(0) }),
  v.strictObject({ type: v.literal('set-lock'), locked: v.boolean() }),
  v.strictObject({ type: v.literal('delete') }),
  v.strictObject({ type: v.literal('teach'), command: classCommandSchema }),
  v.strictObject({ type: v.literal('next-homework') }),
  v.strictObject({ type: v.literal('party'), command: partyCommandSchema }),
  // It names no round, so that what was typed as one ended is still kept.
  v.strictObject({
    type: v.literal('keep-text'),
    name: v.picklist(ACTIVITY_NAMES.flatMap((name) => rulesOf(name).texts ?? [])),
    text: v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH)),
  }),
]);

export type RoomCommand = v.InferOutput<typeof roomCommandSchema>;

export type RoomRefusal =
  | Malformed
  | { readonly code: 'host-only' }
  | { readonly code: 'players-only' }
  | { readonly code: 'round-over' }
  | { readonly code: 'no-such-member' }
  | { readonly code: 'founder-stays' }
  | { readonly code: 'solo-room' }
  | { readonly code: 'command-too-large' }
  | { readonly code: 'room-too-large'; readonly megabytes: number }
  | { readonly code: 'too-many-tables'; readonly max: number }
  /** The server met a bug, and left the room as it was. */
  | { readonly code: 'server-error' };

export type AnyRefusal = RoomRefusal | ClassRefusal | Catalog[ActivityName]['refusal'];
