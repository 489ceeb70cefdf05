import type { MemberId } from '../../../activities/activity';
import { lessonRulesOf, rulesOf } from '../../../activities/rules';
import { itemAt } from '../../../core/lists';
import type { TableId } from '../../state';
import { isGame } from './lesson';
import { lessonOfRun, type Class } from '../state';
import { makerFor } from './swap';

/** What a table of a run starts with, and in a swap the table whose work that is. */
export function setupFor(
  room: Class,
  runIndex: number,
  roster: readonly MemberId[],
): { setup: unknown; maker: TableId | null } {
  const lesson = lessonOfRun(room.classroom, runIndex);
  const { round, seed, isHomework } = itemAt(room.classroom.runs, runIndex);
  const rules = lessonRulesOf(round.activity);
  const swapped = rules?.swaps?.(round);
  const maker = swapped ? makerFor(room, runIndex, swapped, roster) : null;
  const minutes = isGame(round) && !isHomework ? round.minutes : null;
  const setup = rules?.setup(round, {
    lesson,
    // At home each pupil has a puzzle or a board of their own, so that a key can't be passed round.
    seed: isHomework ? `${seed}-${roster.join('')}` : seed,
    seconds: minutes && minutes * 60,
    product: (maker && rulesOf(maker.round.activity).product?.(maker.round.state)) ?? null,
    isHomework,
    isAlone: isHomework || lesson.groupSize === 1,
  });
  return { setup, maker: maker?.id ?? null };
}
