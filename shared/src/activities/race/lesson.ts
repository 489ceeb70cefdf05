import { dequal } from 'dequal/lite';
import { CATALOGUES } from '../../generated/reportFiles';
import * as v from 'valibot';
import { updateAt } from '../../core/lists';
import { STARTER_BOARD } from '../../traps/board';
import type { MemberId } from '../activity';
import { shareOf, type GameRules, type SceneTable } from '../lesson-rules';
import { ranked } from '../standings';
import type { ParadedBoard } from '../summary';
import { modeOf, MODES } from './modes/mode-of';
import { talliesOf } from './results/ending';
import { raceRoundKind } from './round-kind';
import { isBot, LEVELS } from '../bots';
import { summaryOf } from './results/summary';
import type { RaceState, RaceTypes } from './types';

export const raceInLesson: GameRules<RaceTypes> = {
  ...raceRoundKind,
  nameIn: (language) => CATALOGUES[language].games.race,
  fields: {
    source: v.picklist(['starter', 'generated', 'swap']),
    mode: v.picklist(MODES),
    difficulty: v.picklist(LEVELS),
    tricks: v.exactOptional(v.boolean()),
  },

  seating(round) {
    const { needsRivals, maxRacers } = modeOf(round).traits;
    return needsRivals ? { heatsOf: maxRacers } : 'own-copy';
  },

  setup({ mode, difficulty, source, tricks = false }, { seed, seconds, product, isHomework }) {
    const made = product?.kind === 'board' ? product : null;
    // At home the starter board's answer would go round, so each pupil gets a new one of its size.
    const isStarter = source === 'starter';
    return {
      settings: {
        mode,
        difficulty,
        board: isStarter && !isHomework ? 'starter' : 'generated',
        size: isStarter && isHomework ? STARTER_BOARD.size.rows : null,
        timeLimit: seconds,
        moves: made?.moves ?? null,
        liveStandings: false,
        lateJoin: true,
        rounds: 1,
        tricks,
      },
      ...(made && { board: made.board }),
      seed,
      begin: true,
    };
  },

  suitsHomework: (round) => !modeOf(round).traits.needsRivals,
  measure: (round) => (modeOf(round).traits.needsRivals ? 'best' : 'par'),

  isOver: ({ phase }) => phase === 'over',
  outcomes(state) {
    const tallies = talliesOf(state).filter(({ member }) => !isBot(member));
    const outOf = summaryOf(state).outOf ?? Math.max(0, ...tallies.map(({ score }) => score));
    return ranked(tallies, modeOf(state.settings).compare).map(({ member, score, moves, place }) => {
      return {
        member,
        score,
        outOf,
        share: shareOf(score, outOf),
        place,
        hasActed: moves > 0 || score !== 0 || hasMadeAStart(state, member),
      };
    });
  },

  scene(tables) {
    const isParade = tables.every(({ state }) => modeOf(state.settings).paradesRoutes);
    const plans = isParade ? paradedBoards(tables) : [];
    return plans.length > 0 ? { plans } : null;
  },
};

/** A swap gives tables different boards. Those with the same one, such as the stand-in, walk it together. */
function paradedBoards(tables: readonly SceneTable<RaceState>[]): ParadedBoard[] {
  let boards: ParadedBoard[] = [];
  for (const {
    state: { course, racers },
    group,
    members,
  } of tables) {
    const routes = racers.flatMap(({ member, start, route }) =>
      members.includes(member) ? { member, start, route } : [],
    );
    if (!course || routes.length === 0) continue;
    const groups = group === null ? [] : [group];
    const index = boards.findIndex(({ board }) => dequal(board, course.board));
    const same = boards[index];
    boards = same
      ? updateAt(boards, index, {
          groups: [...new Set([...same.groups, ...groups])],
          routes: [...same.routes, ...routes],
        })
      : [...boards, { board: course.board, groups, routes }];
  }
  return boards;
}

/** In a mode where that doesn't show as a move. */
function hasMadeAStart({ settings, racers }: RaceState, member: MemberId): boolean {
  return racers.some((racer) => racer.member === member && modeOf(settings).hasBegun?.(racer.part));
}
