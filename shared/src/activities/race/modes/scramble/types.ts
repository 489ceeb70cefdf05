import type { Pile } from '../../../../core/pile';
import type { MemberId } from '../../../activity';
import type { StepCommand, StepRefusal } from '../../walking/step';
import type { ItemSighting, RaceCue } from '../../types';
import type { ComingItem, DroppedTrap, PhotoFinish, Power } from '../../view-types';

/** The items that everyone is after. */
export interface Spoils {
  readonly items: readonly number[];
  readonly coming: readonly ComingItem[];
  readonly photoFinishes: readonly PhotoFinish[];
}

/** What a racer carries in a race with tricks. */
export interface Kit {
  readonly trapsHeld: number;
  /** Since the last trap was earned. */
  readonly gems: number;
  readonly hasShield: boolean;
  readonly power: Exclude<Power, 'shield'> | null;
  readonly powerUntil: number;
}

/** What lies on the board in a race with tricks. */
export interface Litter {
  readonly traps: readonly DroppedTrap[];
  readonly gift: ComingItem | null;
  readonly openedGift: PhotoFinish | null;
  /** When the next gift is announced; null while one is out. */
  readonly giftDueAt: number | null;
}

/** A change of score, at a time from the start. */
export interface Gain {
  readonly time: number;
  readonly points: number;
}

export interface Slip {
  readonly time: number;
  readonly cell: number;
  readonly victim: MemberId;
  readonly by: MemberId;
}

/** The `detail` of a finished round with tricks. */
export interface TricksDetail {
  readonly gains: Readonly<Record<MemberId, readonly Gain[]>>;
  readonly slips: readonly Slip[];
}

export interface DropCommand {
  readonly type: 'drop';
}

export interface ScrambleTypes {
  /** Its times are milliseconds from the start, for the replay. */
  readonly part: {
    readonly stepTimes: Pile<number>;
    readonly itemTimes: Pile<number>;
    /** When the next step is due, at the pace that is allowed. */
    readonly dueAt: number;
    /** Only with tricks. */
    readonly tricks?: { readonly kit: Kit; readonly gains: Pile<Gain> };
  };
  readonly state: {
    readonly spoils: Spoils;
    readonly sightings: Pile<ItemSighting>;
    /** How long a new item is announced for. */
    readonly noticeMs: number;
    /** How long one that has been taken still scores for others. */
    readonly photoFinishMs: number;
    /** Only with tricks. */
    readonly tricks?: { readonly litter: Litter; readonly slips: Pile<Slip> };
  };
  readonly command: StepCommand | DropCommand;
  readonly event:
    /** An announced item has appeared under a racer's feet, or a magnet has drawn one in. */
    | {
        readonly type: 'caught';
        readonly member: MemberId;
        readonly cell: number;
        readonly points: number;
        readonly time: number;
      }
    | { readonly type: 'spoils-set'; readonly spoils: Spoils; readonly time: number }
    | { readonly type: 'kit-set'; readonly member: MemberId; readonly kit: Kit; readonly cue?: RaceCue }
    | { readonly type: 'litter-set'; readonly litter: Litter }
    /** One for the victim, and one for whoever dropped the trap. */
    | { readonly type: 'slipped'; readonly member: MemberId; readonly points: number; readonly slip: Slip };
  readonly refusal:
    | { readonly code: 'wrong-mode' | 'no-trap-held' | 'no-place-for-trap' }
    | StepRefusal
    | { readonly code: 'slow-down'; readonly waitMs: number };
}
