import type { GenericSchema } from 'valibot';
import type { Random } from '../core/random';
import type { Refusal, Result } from '../core/result';
import type { Met } from '../themes/met';
import type { Board } from '../traps/board';
import type { Draft } from '../wordsearch/draft';
import type { GameRules, WorkshopRules } from './lesson-rules';
import type { PartyRules } from './party-rules';
import type { SoloRules } from './solo-rules';
import type { Summary } from './summary';
import type { Upgrade } from './upgrade';

/** A member's place in the order of joining. It is never reused. */
export type MemberId = number;

export interface Viewer {
  readonly id: MemberId;
  /** May start and end rounds: a host, or any player once no host has been present for a minute. */
  readonly directs: boolean;
}

export interface Context {
  /** Milliseconds on the table's clock, which stands still while the server is down. */
  readonly now: number;
  readonly random: Random;
  /** Those at the table who are present and may play. */
  readonly players: () => MemberId[];
  /** What the table has made in its other rounds. */
  readonly products: () => Legacy[];
  /** Set for a command in a round of a cup. */
  readonly isOfCup?: boolean;
}

/** What one activity makes and a later round can play. Activities know each other only through this. */
export type Product =
  | { readonly kind: 'draft'; readonly draft: Draft }
  | { readonly kind: 'board'; readonly board: Board; readonly moves: number };

/** What a round leaves to its table: a product, or the words of themes that have been met there. */
export type Legacy = Product | { readonly kind: 'met'; readonly met: Met };

/** What only the server can tell an activity. */
export type Notice<JobResult = unknown> =
  /** `toWatch` when someone leaves by becoming a spectator. */
  | { readonly type: 'arrived' | 'left' | 'removed'; readonly member: MemberId; readonly toWatch?: true }
  /** The room has just been loaded, so nobody is present yet. */
  | { readonly type: 'woke' }
  | { readonly type: 'deadline' }
  /** A teacher has ended the round. */
  | { readonly type: 'stop' }
  /** For one member, or with null for the whole table. */
  | { readonly type: 'extra-time'; readonly member: MemberId | null; readonly milliseconds: number }
  | { readonly type: 'job-done'; readonly id: string; readonly result: JobResult }
  | { readonly type: 'job-failed'; readonly id: string };

/** Slow work for a worker. Its id changes whenever its input does. */
export interface Job<Input = unknown> {
  readonly id: string;
  readonly input: Input;
  /** It is quick, and for one member, so the table isn't told how far it has come. */
  readonly isQuiet?: true;
}

/** Something that just happened, for a sound, an animation or a message. Never stored or resent. */
export interface AddressedCue<Cue = unknown> {
  readonly to: MemberId | 'table';
  readonly cue: Cue;
}

/** The types that make up one activity. All are plain JSON. */
export interface ActivityTypes {
  readonly setup: unknown;
  readonly state: unknown;
  readonly command: unknown;
  readonly event: unknown;
  readonly refusal: Refusal;
  readonly tableView: unknown;
  readonly seatView: unknown;
  readonly cue: unknown;
  readonly presence: unknown;
  readonly jobInput: unknown;
  readonly jobResult: unknown;
}

/** All that a member's link lets its holder do and see. */
export interface ProgramRules<T extends ActivityTypes = ActivityTypes> {
  readonly commands: GenericSchema<unknown, T['command']>;
  readonly texts: readonly string[];
  view(state: T['state'], member: MemberId): unknown;
}

/** An activity's rules. Every function is pure, and never changes the state that it is given. */
export interface Activity<T extends ActivityTypes = ActivityTypes> {
  /** Never set. It lets the registry's types be read. */
  readonly types?: T;
  readonly setups: GenericSchema<unknown, T['setup']>;
  readonly commands: GenericSchema<unknown, T['command']>;
  /** A draft is shelved when the table turns to something else, and comes back as it was. A game is not. */
  readonly keepsWork: boolean;
  /** One for each change to the shape of its state or its events, oldest first. With none, it is at version 1. */
  readonly upgrades?: readonly Upgrade[];
  /** With one of these two, it can be a round of a lesson. */
  readonly game?: GameRules<T>;
  readonly workshop?: WorkshopRules<T>;
  /** With this, its wins count among friends, and it can be a game of a cup. */
  readonly party?: PartyRules<T>;
  /** With this, a game that someone has played alone can be sent as a challenge. */
  readonly solo?: SoloRules<T>;
  /** The names under which a member may keep texts of their own. These are stored beside the log, and can be erased. */
  readonly texts?: readonly string[];
  /** With this, a member can give a program of theirs a link to play by. */
  readonly program?: ProgramRules<T>;

  /** `previous` is this activity's last round at the table, for what carries over to a rematch. With `forgetsSettings`, its settings don't. */
  start(
    setup: T['setup'],
    context: Context & {
      readonly actor: Viewer;
      readonly previous: T['state'] | null;
      readonly forgetsSettings?: boolean;
    },
  ): Result<T['state'], T['refusal']>;
  decide(
    state: T['state'],
    command: T['command'],
    context: Context & { readonly actor: Viewer },
  ): Result<T['event'][], T['refusal']>;
  react(state: T['state'], notice: Notice<T['jobResult']>, context: Context): T['event'][];
  /** Applies a fact. It never judges, scores or rolls dice, so that later rules can't rewrite history. */
  evolve(state: T['state'], event: T['event']): T['state'];

  /** The same for everyone at the table, spectators included. Built field by field. */
  tableView(state: T['state']): T['tableView'];
  seatView(state: T['state'], viewer: Viewer): T['seatView'];
  summary(state: T['state']): Summary;
  /** Whose seat views an event can have changed. `state` is from after it, perhaps some events later. */
  touches(event: T['event'], state: T['state']): readonly MemberId[] | 'table';
  cues(event: T['event']): AddressedCue<T['cue']>[];

  /** What members may show each other live right now, such as a cursor; null for nothing. */
  presence?(state: T['state']): GenericSchema<unknown, T['presence']> | null;
  /** When, on the table's clock, the activity wants a `deadline` notice. */
  deadline?(state: T['state']): number | null;
  /** What a member has typed into a command or a presence, for others to read. */
  textsIn?(input: T['command'] | T['presence']): string[];
  product?(state: T['state']): Legacy | null;
  /** The results still owed. They derive from the state, so a restart asks for them again. */
  jobs?(state: T['state']): Job<T['jobInput']>[];
  /** Does a job, in a worker. */
  work?(input: T['jobInput'], onProgress: (fraction: number) => void): T['jobResult'];
}

/** What one member sees of an activity. */
export interface Sight<T extends ActivityTypes = ActivityTypes> {
  readonly table: T['tableView'];
  readonly seat: T['seatView'];
}

/**
 * Shows a command's likely effect before the server has answered. It is replayed on every frame, so it
 * has no side effects, and it never guesses at a hidden outcome.
 */
export type Predictor<T extends ActivityTypes = ActivityTypes> = (
  sight: Sight<T>,
  command: T['command'],
  me: MemberId,
) => Sight<T>;
