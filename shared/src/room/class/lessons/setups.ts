import type { MemberId } from '../../../activities/activity';
import { lessonRulesOf, rulesOf } from '../../../activities/rules';
import { itemAt } from '../../../core/lists';
import { entryOf } from '../../../wordsearch/word';
import type { TableId } from '../../state';
import { reviewFor, secondsWith, supportOf, wordsWith } from '../sitting/support';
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
  const material = isGame(round) && !swapped ? round.material : undefined;
  // At a shared table it would change the game for the others, and they would see it.
  const [only, other] = roster;
  const isOwnTable = only !== undefined && other === undefined;
  const support = isOwnTable ? supportOf(room, only) : [];
  // A finished puzzle can't be made shorter or easier, so another is made from its words.
  const isRemade = material?.kind === 'draft' && support.some((one) => one !== 'moreTime');
  const list = isRemade
    ? { ...material.draft, words: material.draft.words.filter(({ bonus }) => !bonus).map(entryOf) }
    : material?.kind === 'list'
      ? material
      : null;
  const { title, language, words } = list ?? lesson;
  const left = maker && rulesOf(maker.round.activity).product?.(maker.round.state);
  const made = left?.kind === 'met' ? null : left;
  const setup = rules?.setup(round, {
    lesson: { title, language, words: wordsWith(support, words) },
    // At home each pupil has a puzzle or a board of their own, so that a key can't be passed round.
    seed: isHomework ? `${seed}-${roster.join('')}` : seed,
    seconds: minutes && secondsWith(support, minutes * 60),
    product: made ?? (material && material.kind !== 'list' && !isRemade ? material : null),
    isHomework,
    isAlone: isHomework || lesson.groupSize === 1,
    isEasier: support.includes('easierGrid'),
    review: isOwnTable ? reviewFor(room, runIndex, only) : [],
  });
  return { setup, maker: maker?.id ?? null };
}
