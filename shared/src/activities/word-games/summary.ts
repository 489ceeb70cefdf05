import { isBot } from '../bots';
import { EMPTY_SUMMARY, type Mark, type PlayerSummary, type Summary } from '../summary';
import { findsOnList, hintsKnownTo, isListDone, type Finder, type PuzzleRound } from './finding';
import { deadlineOf } from './players';

export function summaryOf(state: PuzzleRound): Summary {
  const { phase, settings, course } = state;
  if (!course) return EMPTY_SUMMARY;
  const { puzzle, listed, startsAt } = course;
  const players = state.players
    .filter(({ member, withdrawn }) => !withdrawn && !isBot(member))
    .map((player): PlayerSummary => {
      const onList = findsOnList(state, player);
      const scored = settings.mode === 'together' ? onList : player.finds;
      const given = onList.flatMap(({ word, isGiven }) => (isGiven ? word : []));
      return {
        member: player.member,
        score: new Set(
          scored.map(({ word }) => word).filter((word) => word < listed && !given.includes(word)),
        ).size,
        // A word that scores nothing has been paid for already.
        hints: hintsKnownTo(state, player).filter(({ word }) => !given.includes(word)).length,
        isFinished: player.finishedAt !== null || isListDone(course, onList),
        progressAt: Math.max(startsAt, ...scored.map(({ at }) => at)),
        marks: marksOf(player),
        walk: null,
      };
    });
  return {
    hasBegun: true,
    isOver: phase === 'over',
    endsAt: deadlineOf(course, course),
    picture: { kind: 'letters', size: puzzle.size, cells: puzzle.cells },
    hasCopies: settings.mode === 'own',
    words: puzzle.words.slice(0, listed).map(({ label }) => label),
    ...(course.leftOut.length > 0 && { leftOut: course.leftOut }),
    outOf: listed,
    players,
    leftMarks:
      settings.mode === 'own' ? [] : state.players.filter(({ withdrawn }) => withdrawn).flatMap(marksOf),
  };
}

function marksOf({ finds }: Finder): Mark[] {
  return finds.flatMap(({ word, line, isGiven }) => (isGiven ? [] : { ...line, word }));
}
