import type { Language } from '../../letters/language';
import type { Board } from '../../traps/board';
import type { Phase } from '../word-games/types';
import type { EntrantView, LobbyView } from '../word-games/views';
import type { WordRunSettings } from './commands';
import type { Place, Score, Standing, Verdict } from './types';

export interface CourseView {
  readonly board: Board;
  readonly wordCount: number;
  readonly startsAt: number;
}

export interface WordView {
  readonly label: string;
  readonly clue: string;
  readonly language: Language;
}

export interface QuestionView {
  readonly turn: number;
  readonly prompt: string;
  /** The word has no clue, so the prompt is its letters out of order. */
  readonly isJumble: boolean;
  readonly isReview: boolean;
  /** Of what is to be typed; null where that is a clue. */
  readonly language: Language | null;
  /** Those that a keyboard may lack. */
  readonly extraLetters: readonly string[];
  readonly mayChoose: boolean;
  readonly choices: readonly string[] | null;
  /** After a miss, the answer, which must be typed once. */
  readonly toCopy: string | null;
}

export interface AnswerView {
  readonly turn: number;
  readonly verdict: Verdict;
  readonly text: string;
  readonly moves: number;
  /** Null after a near miss, since the word is asked again. */
  readonly word: WordView | null;
}

export interface RunView extends Place {
  readonly wordsLeft: number;
  /** Null once no word is left. */
  readonly question: QuestionView | null;
  readonly last: AnswerView | null;
  /** An answer is on its way. Only prediction sets it. */
  readonly isWaiting: boolean;
}

export interface RecapView extends WordView {
  readonly isReview: boolean;
  /** Null if it was never asked. */
  readonly first: Verdict | null;
}

export interface WordRunTableView extends LobbyView<WordRunSettings> {
  readonly phase: Phase;
  readonly course: CourseView | null;
  /** In the order of joining. None without live standings. */
  readonly scores: readonly Score[];
  readonly standings: readonly Standing[];
}

export interface WordRunSeatView extends EntrantView {
  /** Null for someone who only watches. */
  readonly run: RunView | null;
  /** Once this runner has finished, the words that they were asked; and once the round is over, all. */
  readonly recap: readonly RecapView[] | null;
}

/** On the projector. */
export interface ClassGems {
  readonly gems: number;
  readonly goal: number;
}
