import * as v from 'valibot';
import { accept } from '../core/result';
import type { Activity } from './activity';
import { EMPTY_SUMMARY } from './summary';

export interface IdleTypes<Setup> {
  readonly setup: Setup;
  readonly state: null;
  readonly command: never;
  readonly event: never;
  readonly refusal: never;
  readonly tableView: null;
  readonly seatView: null;
  readonly cue: never;
  readonly presence: never;
  readonly jobInput: never;
  readonly jobResult: never;
}

/** The rules of a place to wait in, where all that happens is the room's doing. */
export const IDLE: Omit<
  Activity<IdleTypes<unknown>>,
  'setups' | 'types' | 'game' | 'workshop' | 'party' | 'program' | 'solo'
> = {
  commands: v.never(),
  keepsWork: false,
  start: () => accept(null),
  decide: () => accept([]),
  react: () => [],
  evolve: () => null,
  tableView: () => null,
  seatView: () => null,
  summary: () => EMPTY_SUMMARY,
  touches: () => [],
  cues: () => [],
};
