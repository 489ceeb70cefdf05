import type { GameRound, RoundKind } from '../lesson-rules';
import type { Mode } from '../word-games/modes';

export interface CrosswordRound extends GameRound {
  readonly activity: 'crossword';
  /** The lesson's words; or `swap`, another group's puzzle. */
  readonly source: 'words' | 'swap';
  readonly mode: Mode;
  readonly wordBank: boolean;
}

export const crosswordRoundKind: RoundKind<CrosswordRound> = {
  fresh: { activity: 'crossword', source: 'words', mode: 'own', wordBank: false, minutes: 10 },
  takes: ['list', 'draft'],
  swaps: ({ source }) => (source === 'swap' ? 'draft' : null),
};
