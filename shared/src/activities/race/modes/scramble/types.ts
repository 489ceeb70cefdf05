import type { Pile } from '../../../../core/pile';
import type { MemberId } from '../../../activity';
import type { StepCommand, StepRefusal } from '../../walking/step';
import type { ItemSighting } from '../../types';
import type { ComingItem } from '../../view-types';

/** An item just taken, which still scores for anyone else who gets there in time. */
interface PhotoFinish {
  readonly cell: number;
  readonly until: number;
  readonly scored: readonly MemberId[];
}

/** The items that everyone is after. */
export interface Spoils {
  readonly items: readonly number[];
  readonly coming: readonly ComingItem[];
  readonly photoFinishes: readonly PhotoFinish[];
}

export interface ScrambleTypes {
  /** Its times are milliseconds from the start, for the replay. */
  readonly part: {
    readonly stepTimes: Pile<number>;
    readonly itemTimes: Pile<number>;
    /** When the next step is due, at the pace that is allowed. */
    readonly dueAt: number;
  };
  readonly state: {
    readonly spoils: Spoils;
    readonly sightings: Pile<ItemSighting>;
    /** How long a new item is announced for. */
    readonly noticeMs: number;
    /** How long one that has been taken still scores for others. */
    readonly photoFinishMs: number;
  };
  readonly command: StepCommand;
  readonly event:
    /** An announced item has appeared under a racer's feet. */
    | {
        readonly type: 'caught';
        readonly member: MemberId;
        readonly cell: number;
        readonly points: number;
        readonly time: number;
      }
    | { readonly type: 'spoils-set'; readonly spoils: Spoils; readonly time: number };
  readonly refusal: StepRefusal | { readonly code: 'slow-down'; readonly waitMs: number };
}
