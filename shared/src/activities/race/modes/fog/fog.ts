import * as v from 'valibot';
import { accept, refuse } from '../../../../core/result';
import { wholeNumber } from '../../../../core/schema';
import { unknownEvent } from '../../../../core/unknown-event';
import { cellsOfRoute, usualBudget } from '../../../../traps/board';
import { carefulWalk, fogBudget, neighbouringTraps } from '../../../../traps/fog';
import { MAX_MOVES } from '../../../../traps/limits';
import type { MemberId } from '../../../activity';
import { THOUGHTFUL } from '../../bots/pace';
import { withRacer } from '../../racers';
import { byScoreThenMoves } from '../../results/ranking';
import type { StepRefusal } from '../../walking/step';
import type { RaceMode } from '../mode';
import {
  finishSchema,
  newCopy,
  stepOrFinish,
  walk,
  withItemTaken,
  type Copy,
  type WalkCommand,
} from '../own-copy';
import { stepSchema } from '../step-schema';
import { fogMove } from './bot';
import { FOG } from './traits';

const flagSchema = v.strictObject({ type: v.literal('flag'), cell: wholeNumber(0), flagged: v.boolean() });

export interface FogTypes {
  /** `flags` are where the racer suspects a trap. */
  readonly part: Copy & { readonly flags: readonly number[] };
  readonly state: null;
  readonly command: WalkCommand | v.InferOutput<typeof flagSchema>;
  readonly event: {
    readonly type: 'flags-set';
    readonly member: MemberId;
    readonly flags: readonly number[];
  };
  readonly refusal: StepRefusal | { readonly code: 'no-such-cell' };
}

/** A copy of the board each, with the traps hidden. A visited cell says how many touch it. */
export const fog: RaceMode<FogTypes> = {
  traits: FOG,
  commands: [stepSchema, finishSchema, flagSchema],
  cupForm: { timeLimit: 75, difficulty: 'easy' },
  boardKind: 'fog',
  // A board that wasn't made for Fog may need a guess, and then the careful walk is too short to go by.
  fit(board, start, moves) {
    const careful = carefulWalk(board, start, moves ?? MAX_MOVES);
    const roomy = Math.max(fogBudget(careful), usualBudget(board.size));
    return { board, budget: moves ?? Math.min(MAX_MOVES, roomy), target: careful.score, compromise: null };
  },
  review: ({ board, start, budget }) => ({
    par: { ...carefulWalk(board, start, budget ?? 0), proven: false },
    slips: {},
  }),

  newState: () => null,
  newPart: (course) => ({ ...newCopy(course), flags: [] }),
  decide({ course }, racer, command) {
    if (command.type !== 'flag') return walk(course, racer, command, false);
    if (command.cell >= course.board.tiles.length) return refuse({ code: 'no-such-cell' });
    const others = racer.part.flags.filter((cell) => cell !== command.cell);
    return accept([
      {
        type: 'flags-set',
        member: racer.member,
        flags: command.flagged ? [...others, command.cell] : others,
      },
    ]);
  },
  afterStep: withItemTaken,
  evolve(race, event) {
    if (event.type !== 'flags-set') throw unknownEvent(event);
    return withRacer(race, event.member, ({ part }) => ({ part: { ...part, flags: event.flags } }));
  },
  routeSoFar: ({ route }) => route,
  compare: byScoreThenMoves,
  ownView({ course: { board } }, { start, route, part }) {
    const visited = [...new Set(cellsOfRoute(board, start, route))];
    const counts = Object.fromEntries(visited.map((cell) => [cell, neighbouringTraps(board, cell)]));
    const traps = visited.filter((cell) => board.tiles[cell] === 'trap');
    return { items: part.items, flags: part.flags, survey: { counts, traps } };
  },

  botPace: THOUGHTFUL,
  bot: (sight, level, { random }) => stepOrFinish(sight, fogMove(sight, level, random)),
};
