import type { RaceSetup } from '../activities/race/commands';
import { itemAt } from '../core/lists';
import type { Opening } from '../solo/puzzles';
import { ideaOf } from './ideas';
import { boardOfLevel } from './level';
import { LEVELS } from './levels';

export function openingOfLevel(number: number): Opening {
  const level = itemAt(LEVELS, number - 1);
  const setup: RaceSetup = {
    board: boardOfLevel(level),
    settings: { mode: ideaOf(number).mode, moves: level.moves, timeLimit: null, lateJoin: true },
    practice: { maxTries: null },
    begin: true,
  };
  return { activity: 'race', setup };
}
