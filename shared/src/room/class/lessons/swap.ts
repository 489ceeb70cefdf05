import type { MemberId, Product } from '../../../activities/activity';
import { lessonRulesOf, rulesOf } from '../../../activities/rules';
import { remembered } from '../../../core/remember';
import { liveTablesOfRun, type Class, type ClassTable } from '../state';

export type Snag = 'held-back' | 'nothing-to-play' | 'rude';

/** Why what a table has made can't go to another group, if it can't. Worked out once for each state. */
export const snagOf = remembered(({ round, assignment }: ClassTable): Snag | null =>
  assignment.isHeldBack ? 'held-back' : (rulesOf(round.activity).workshop?.snag(round.state) ?? null),
);

/** The next table round the room that the fewest of these pupils sat at; null if it has nothing to play. */
export function makerFor(
  room: Class,
  runIndex: number,
  kind: Product['kind'],
  roster: readonly MemberId[],
): ClassTable | null {
  const earlier = room.classroom.runs.slice(0, runIndex);
  const makers = liveTablesOfRun(
    room,
    earlier.findLastIndex(({ round }) => lessonRulesOf(round.activity)?.makes === kind),
  );
  const insiders = ({ assignment }: ClassTable): number =>
    assignment.roster.filter((member) => roster.includes(member)).length;
  const counts = makers.map(insiders);
  const own = counts.indexOf(Math.max(...counts));
  const inTurn = [...makers.slice(own + 1), ...makers.slice(0, own + 1)];
  // A class that built all together has only its own.
  const maker = inTurn.find((one) => insiders(one) === Math.min(...counts));
  return maker && snagOf(maker) === null ? maker : null;
}
