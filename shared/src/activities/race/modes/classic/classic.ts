import type { Move } from '../../../../traps/board';
import { THOUGHTFUL } from '../../bots/pace';
import { nextLeg } from '../../bots/planner';
import { byScoreThenMoves } from '../../results/ranking';
import { showsPositions } from '../../settings';
import type { StepRefusal } from '../../walking/step';
import type { RaceMode } from '../mode';
import {
  finishSchema,
  newCopy,
  outingOf,
  reviewAgainstPar,
  stepOrFinish,
  walk,
  withItemTaken,
  type Copy,
  type WalkCommand,
} from '../own-copy';
import { stepSchema } from '../step-schema';
import { CLASSIC } from './traits';

export interface ClassicTypes {
  readonly part: Copy;
  readonly state: null;
  readonly command: WalkCommand;
  readonly event: never;
  readonly refusal: StepRefusal;
}

/** A copy of the board each, with everything in view. */
export const classic: RaceMode<ClassicTypes> = {
  traits: CLASSIC,
  commands: [stepSchema, finishSchema],
  cupForm: { timeLimit: 60 },
  boardKind: 'budget',
  hasPar: true,
  review: reviewAgainstPar,

  newState: () => null,
  newPart: newCopy,
  decide: (race, racer, command) => walk(race.course, racer, command, showsPositions(race, CLASSIC)),
  afterStep: withItemTaken,
  routeSoFar: ({ route }) => route,
  compare: byScoreThenMoves,
  ownView: (_, { part }) => ({ items: part.items }),

  botPace: THOUGHTFUL,
  bot(sight, level, { random }) {
    const leg = nextLeg(sight.course.board, outingOf(sight), level, random);
    return stepOrFinish(sight, (leg?.route[0] ?? null) as Move | null);
  },
};
