import type { TaskId } from '../../tasks/tracks';
import type { GameRound, RoundKind } from '../lesson-rules';

export interface CodeRound extends GameRound {
  readonly activity: 'code';
  /** In a contest the one task is `route`, whatever this says. */
  readonly tasks: readonly TaskId[];
  readonly isContest: boolean;
}

export const codeRoundKind: RoundKind<CodeRound> = {
  fresh: { activity: 'code', tasks: ['cell', 'gems', 'move'], isContest: false, minutes: null },
};
