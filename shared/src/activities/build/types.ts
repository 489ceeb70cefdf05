import type { Result } from '../../core/result';
import type { Size } from '../../grid/cell';
import type { Lettering } from '../../letters/letters';
import type { Arranged, ArrangeRefusal, UnplacedReason } from '../../wordsearch/arrange/outcome';
import type { DraftRefusal } from '../../wordsearch/check-draft';
import type { Draft, Word } from '../../wordsearch/draft';
import type { Misfit } from '../../wordsearch/fit';
import type { Flaw } from '../../wordsearch/flaws';
import type { WordRefusal } from '../../wordsearch/word';
import type { MemberId } from '../activity';
import type { Histories, History, Edited, Travel, TravelRefusal } from '../history';
import type { BuildCommand, BuildPresence, BuildSetup, Sizing } from './commands';
import type { BuildRound } from './round-kind';

/** Why a word that was meant for the grid is not on it. */
export type Setback =
  Misfit | { readonly code: 'overwritten'; readonly label: string } | { readonly code: UnplacedReason };

export interface SharedWord extends Word {
  /** Made up by its author's client, so that it can be edited again before the server has answered. */
  readonly id: string;
  readonly author: MemberId;
  /** Others whose lists had it too. Its author's undo leaves it for them. */
  readonly backers: readonly MemberId[];
  /** Its place in the list, which it gets back when its removal is undone. */
  readonly order: number;
  readonly setback: Setback | null;
}

export interface SharedDraft extends Draft<SharedWord> {
  /** Whether arranging keeps the size or chooses one. */
  readonly sizing: Sizing;
  /** Nobody typed the title: it came with a list, and goes when the last word does. */
  readonly isTitleFromList?: boolean;
}

export type SharedSettings = Omit<SharedDraft, 'words' | 'filler'>;

/** Some parts of a draft. A null word is one that isn't there. */
export interface Parts {
  readonly words: readonly { readonly id: string; readonly word: SharedWord | null }[];
  readonly settings: Partial<SharedSettings>;
}

/** The parts that one edit changed, as they were and as it left them. */
export interface Change {
  readonly before: Parts;
  readonly after: Parts;
  /** What the words were spelt by before the edit. */
  readonly lettering: Lettering;
  /** The secret message, if it was too long for the blanks before the edit. */
  readonly waitingMessage: string | null;
}

export interface Arranging {
  readonly by: MemberId;
  readonly seed: string;
  /** Counts from 1; it goes up each time an edit in the meantime makes the work start again. */
  readonly attempt: number;
  /** Overrides the draft's own size and sizing. */
  readonly size: Size | null;
  readonly from: SharedDraft;
}

export interface BuildState {
  readonly draft: SharedDraft;
  readonly histories: Histories<Change>;
  readonly arranging: Arranging | null;
  /** A size that fits the words which the last arrangement left over. */
  readonly workingSize: Size | null;
}

export type UndoBlock =
  | { readonly code: 'word-changed-since'; readonly label: string }
  | { readonly code: 'setting-changed-since' }
  | { readonly code: 'message-needs-room' }
  | { readonly code: 'nothing-left' }
  | { readonly code: 'word-in-the-way'; readonly label: string };

export type ArrangeFailure =
  ArrangeRefusal | { readonly code: 'kept-changing' } | { readonly code: 'arrange-failed' };

export type BuildEvent =
  | ({ readonly type: 'edited'; readonly by: MemberId } & Edited<Change>)
  | {
      readonly type: 'step-skipped';
      readonly by: MemberId;
      readonly travel: Travel;
      readonly block: UndoBlock;
    }
  | { readonly type: 'filled'; readonly letters: readonly (readonly [index: number, letter: string])[] }
  | ({ readonly type: 'arrange-began' } & Omit<Arranging, 'from'>)
  | {
      readonly type: 'arranged';
      readonly by: MemberId;
      readonly left: number;
      readonly workingSize: Size | null;
    }
  | { readonly type: 'arrange-stopped'; readonly by: MemberId; readonly failure: ArrangeFailure | null };

export type BuildRefusal =
  | Misfit
  | WordRefusal
  | DraftRefusal
  | Extract<ArrangeRefusal, { code: 'message-too-long' }>
  | { readonly code: 'too-many-words'; readonly max: number }
  | { readonly code: 'id-taken' }
  | { readonly code: 'no-such-word' }
  | TravelRefusal
  | { readonly code: 'nothing-to-arrange' }
  | { readonly code: 'already-arranging' };

export interface BuildTableView {
  readonly draft: SharedDraft;
  readonly flaws: readonly Flaw[];
  /** Who asked for the arrangement that is under way. */
  readonly arranger: MemberId | null;
  readonly workingSize: Size | null;
}

export interface BuildSeatView {
  readonly history: History<Change>;
}

export type BuildCue =
  /** Words that an edit left without a place. */
  | { readonly type: 'set-back'; readonly by: MemberId; readonly words: readonly SharedWord[] }
  | Extract<BuildEvent, { type: 'step-skipped' | 'arranged' | 'arrange-stopped' }>;

export interface BuildTypes {
  readonly round: BuildRound;
  readonly setup: BuildSetup;
  readonly state: BuildState;
  readonly command: BuildCommand;
  readonly event: BuildEvent;
  readonly refusal: BuildRefusal;
  readonly tableView: BuildTableView;
  readonly seatView: BuildSeatView;
  readonly cue: BuildCue;
  readonly presence: BuildPresence;
  readonly jobInput: { readonly draft: SharedDraft; readonly seed: string };
  readonly jobResult: Result<Arranged<SharedWord>, ArrangeRefusal>;
}
