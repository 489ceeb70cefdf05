import type { GenericSchema } from 'valibot';
import type { Refusal, Result } from '../../../core/result';
import type { Board } from '../../../traps/board';
import type { GenerateRequest } from '../../../traps/generate';
import type { Par } from '../../../traps/par';
import type { AddressedCue, Context } from '../../activity';
import type { Feat } from '../../party-rules';
import type { BotPace } from '../bots/pace';
import type { Level } from '../../bots';
import type { RaceSettings } from '../settings';
import type {
  CommonEvent,
  Course,
  Layout,
  RaceCue,
  Racer,
  RaceState,
  RoundRecord,
  RoundReview,
  Route,
  Stepped,
  Tally,
} from '../types';
import type { OwnView, RaceSeatView, RaceTableView } from '../view-types';
import type { ModeTraits } from './traits';

/** The schema of an object with a literal `type`. */
type CommandSchema = GenericSchema & { readonly entries: { readonly type: { readonly literal: string } } };

/** The types that make up one mode. All are plain JSON. */
export interface ModeTypes {
  /** What it keeps for each racer, beside their place, route and score. */
  readonly part: unknown;
  /** What it keeps for the whole table. */
  readonly state: unknown;
  readonly command: { readonly type: string };
  /** Its own events. It may also give the race's common ones. */
  readonly event: { readonly type: string };
  readonly refusal: Refusal;
}

/** A race that has begun. */
export interface Racing<T extends ModeTypes = ModeTypes> extends RaceState {
  readonly course: Course;
  readonly racers: readonly Racer<T['part']>[];
  readonly modeState: T['state'];
}

export type ModeEvents<T extends ModeTypes> = (CommonEvent | T['event'])[];

/** What a bot is given: the same views as a player in its seat. */
export interface BotSight {
  readonly table: RaceTableView;
  readonly seat: RaceSeatView;
  readonly course: NonNullable<RaceTableView['course']>;
  readonly own: OwnView;
}

/** How one mode is played. The race keeps the lobby, the countdown, the clock, the series and the records. */
export interface RaceMode<T extends ModeTypes = ModeTypes> {
  /** Never set. It lets the registry's types be read. */
  readonly types?: T;
  readonly traits: ModeTraits;
  /** Every command that a racer may give. Two modes that have a command of one name share its schema. */
  readonly commands: readonly CommandSchema[];
  /** Whether a racer who has finished may still give them, until the round ends. */
  readonly takesLateChanges?: true;

  readonly boardKind: GenerateRequest['kind'];
  /** Runs in a worker, for a mode that must study a board which wasn't generated for it. */
  fit?(board: Board, start: number, moves: number | null): Layout;
  /** Whether the best route is worked out while the race is on. */
  readonly hasPar?: true;
  /** Runs in a worker, once the round is over. */
  review?(course: Course, par: Par | null, routes: readonly Pick<Route, 'member' | 'route'>[]): RoundReview;

  /** Its settings in a cup, or null if it isn't played in one. */
  readonly cupForm: (Partial<RaceSettings> & { readonly timeLimit: number }) | null;
  /** What there may be an award for. */
  feats?(record: RoundRecord): Feat[];
  /** How long the routes take to play out, where they do so before the winner is told. */
  revealMs?(record: RoundRecord): number;

  newState(course: Course, settings: RaceSettings, racers: number): T['state'];
  newPart(course: Course, settings: RaceSettings): T['part'];
  decide(
    race: Racing<T>,
    racer: Racer<T['part']>,
    command: T['command'],
    context: Context,
  ): Result<ModeEvents<T>, T['refusal']>;
  /** What a step does to the racer's part. */
  afterStep?(part: T['part'], step: Stepped): T['part'];
  /** Applies one of its own events. */
  evolve?(race: Racing<T>, event: T['event']): RaceState;
  /** When it next has something to do by itself, and what. */
  nextWake?(race: Racing<T>): number;
  wake?(race: Racing<T>, context: Context): ModeEvents<T>;
  /** A score that ends the round for whoever reaches it; or null. */
  goal?(course: Course): number | null;
  /** What happens as the round ends, before it is ranked. */
  finale?(race: Racing<T>): ModeEvents<T>;
  /** See `Tally`. */
  tieBreak?(part: T['part'], score: number): number | undefined;
  /** Below 0 if the first does better. */
  compare(one: Tally, other: Tally): number;
  /** The round's record, with whatever its replay needs. */
  record?(race: Racing<T>, record: RoundRecord): RoundRecord;

  /** What it adds to the table's view, and to a racer's own. */
  tableView?(race: Racing<T>): Partial<RaceTableView>;
  ownView(race: Racing<T>, racer: Racer<T['part']>): Partial<OwnView>;
  cues?(event: T['event']): AddressedCue<RaceCue>[];
  /** The moves that a racer has made or written. With this, someone who practises can have hints. */
  routeSoFar?(racer: Racer<T['part']>, course: Course): string;
  /** Whether a racer has made a start, where that doesn't show in their route. */
  hasBegun?(part: T['part']): boolean;
  /** Whether a class watches everyone's routes together on the projector afterwards. */
  readonly paradesRoutes?: true;

  readonly botPace: BotPace;
  /** The share of a bot's usual pause that follows a command, where that isn't all of it. */
  botHaste?(sight: BotSight, command: T['command'], now: number): number;
  /** Null to wait. */
  bot(sight: BotSight, level: Level, moment: Pick<Context, 'now' | 'random'>): T['command'] | null;
}
