import { rulesOf } from '../../../activities/rules';
import { itemAt, range } from '../../../core/lists';
import { withoutMaterial } from '../lessons/lesson';
import { tableResultsOf } from '../results/results';
import { currentRun, type Class } from '../state';
import type { Overview } from './view';

/** For the round that is on or has just ended, or else for each round of the homework. */
export function overviewsOf(room: Class): Overview[] {
  const { classroom, members } = room;
  const { homework } = classroom;
  const current = currentRun(classroom);
  const ofHomework = homework ? range(homework.rounds).map((round) => homework.firstRun + round) : [];
  return (current === null ? ofHomework : [current]).flatMap((run) => {
    const { round, position } = itemAt(classroom.runs, run);
    if (!rulesOf(round.activity).game?.hasOverview) return [];
    const pupils = tableResultsOf(room, run)
      .flatMap(({ outcomes }) => outcomes)
      .flatMap(({ member, detail }) => (members[member]?.removed ? [] : { member, detail }))
      .sort((one, other) => one.member - other.member);
    return { position, round: withoutMaterial(round), pupils };
  });
}
