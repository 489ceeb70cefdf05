import type { Result } from '../../core/result';
import type { ThemeId } from '../../themes/ids';
import type { Met } from '../../themes/met';
import type { Arranged, ArrangeRefusal } from '../../wordsearch/arrange/outcome';
import type { DraftRefusal } from '../../wordsearch/check-draft';
import type { Draft } from '../../wordsearch/draft';
import type { Entry, WordRefusal } from '../../wordsearch/word';
import type { Context, MemberId } from '../activity';
import type { RoundSettings, SourceKind } from './schemas';

// What the hunt, the crossword and the word run have in common: a lobby in which words are chosen, then a timed round.

export type Phase = 'lobby' | 'arranging' | 'playing' | 'over';

export type OwnKind = Extract<SourceKind, 'list' | 'draft'>;

/** Where the puzzle comes from. A theme's or a list's draft has its words, but is still to be arranged. */
export interface Source {
  readonly kind: SourceKind;
  readonly draft: Draft;
  readonly theme: ThemeId | null;
  readonly seed: string | null;
  /** What the table had met when this was chosen. Left out unless someone has asked for fresh words. */
  readonly met?: Met;
  /** Who gave a list, and so may see it again. */
  readonly by?: MemberId;
  /** A list's words of one character, which no grid can hide. */
  readonly tooShort?: readonly Entry[];
  /** Its author wants it hunted by its clues. */
  readonly cluesOnly?: true;
}

export interface Timing {
  /** The end of the countdown. */
  readonly startsAt: number;
  /** The time that a player gets; null for no limit. */
  readonly allowedMs: number | null;
}

export interface Entrant {
  readonly member: MemberId;
  readonly allowedMs: number | null;
  /** When they came to the end of their own copy, or gave up on it. */
  readonly finishedAt: number | null;
  readonly awaySince: number | null;
  /** Made a spectator, rather than only away. */
  readonly isWatching: boolean;
  /** Removed from the room. Their finds stay on a shared list. */
  readonly withdrawn: boolean;
}

export interface WordRound<
  Settings extends RoundSettings = RoundSettings,
  Course extends Timing = Timing,
  Player extends Entrant = Entrant,
  Standing = unknown,
> {
  readonly phase: Phase;
  readonly settings: Settings;
  readonly source: Source;
  /** The last list and the last draft that another source has taken the place of. */
  readonly shelved: readonly Source[];
  /** Whether the table has a draft to play, or to go back to. */
  readonly hasDraft: boolean;
  /** Set while a worker is arranging. */
  readonly seed: string | null;
  /** How often arranging has been stopped. */
  readonly stops: number;
  /** Whether the last try at beginning came to nothing. */
  readonly hasFailed: boolean;
  /** Null until the round begins. */
  readonly course: Course | null;
  readonly players: readonly Player[];
  /** When each bot next finds a word. One that is left out has yet to start looking. */
  readonly botsDueAt: Readonly<Record<MemberId, number>>;
  readonly standings: readonly Standing[];
}

export type CourseOf<State extends WordRound> = NonNullable<State['course']>;
export type PlayerOf<State extends WordRound> = State['players'][number];

export type RoundEvent<State extends WordRound> =
  | { readonly type: 'configured'; readonly settings: State['settings'] }
  | { readonly type: 'chosen'; readonly source: Source }
  | { readonly type: 'arrange-began'; readonly seed: string }
  | { readonly type: 'arrange-failed' | 'arrange-stopped' }
  | { readonly type: 'time-added'; readonly member: MemberId | null; readonly milliseconds: number }
  | { readonly type: 'began'; readonly course: CourseOf<State>; readonly members: readonly MemberId[] }
  | { readonly type: 'joined' | 'withdrawn'; readonly member: MemberId }
  | {
      readonly type: 'away-set';
      readonly member: MemberId;
      readonly since: number | null;
      readonly toWatch?: true;
    }
  | { readonly type: 'finished'; readonly member: MemberId; readonly at: number }
  | { readonly type: 'bot-paused'; readonly member: MemberId; readonly until: number }
  | { readonly type: 'ended'; readonly standings: State['standings'] };

/** What a game adds to the common round. `Event` is its own kinds of event. */
export interface WordGame<State extends WordRound, Event> {
  /** What a worker must arrange before the round can begin; null if the source can be played as it is. */
  toArrange(state: State, seed: string): Draft | null;
  /** Null if there is nothing to play. */
  courseFrom(state: State, draft: Draft, timing: Timing, context: Context): CourseOf<State> | null;
  bots(state: State): MemberId[];
  end(state: State, course: CourseOf<State>, now: number): (Event | RoundEvent<State>)[];
}

export type SourceRefusal = WordRefusal | DraftRefusal | { readonly code: 'no-words' | 'no-such-theme' };

export interface ArrangingTypes {
  readonly jobInput: { readonly draft: Draft; readonly seed: string };
  readonly jobResult: Result<Arranged, ArrangeRefusal>;
}
