import type { Difficulty } from '../../wordsearch/draft';
import type { GameRound, RoundKind } from '../lesson-rules';

export interface HuntRound extends GameRound {
  readonly activity: 'hunt';
  /** The lesson's words; or `swap`, another group's puzzle. */
  readonly source: 'words' | 'swap';
  readonly mode: 'together' | 'grab' | 'own';
  readonly list: 'words' | 'clues' | 'matched';
  readonly difficulty: Difficulty;
}

export const huntRoundKind: RoundKind<HuntRound> = {
  fresh: { activity: 'hunt', source: 'words', mode: 'own', list: 'words', difficulty: 'medium', minutes: 5 },
  takes: ['list', 'draft'],
  swaps: ({ source }) => (source === 'swap' ? 'draft' : null),
};
