import { isBot } from '../bots';
import { EMPTY_SUMMARY, type Mark, type PlayerSummary, type Summary } from '../summary';
import { deadlineOf, findsOnList, hintsKnownTo, isListDone } from './hunters';
import type { Hunter, HuntState } from './types';

export function summaryOf(state: HuntState): Summary {
  const { phase, settings, course, hunters } = state;
  if (!course) return EMPTY_SUMMARY;
  const { puzzle, listed, startsAt } = course;
  const players = hunters
    .filter(({ member, withdrawn }) => !withdrawn && !isBot(member))
    .map((hunter): PlayerSummary => {
      const onList = findsOnList(state, hunter);
      const scored = settings.mode === 'together' ? onList : hunter.finds;
      return {
        member: hunter.member,
        score: new Set(scored.map(({ word }) => word).filter((word) => word < listed)).size,
        hints: hintsKnownTo(state, hunter).length,
        isFinished: hunter.finishedAt !== null || isListDone(course, onList),
        progressAt: Math.max(startsAt, ...scored.map(({ at }) => at)),
        marks: marksOf(hunter),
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
    outOf: listed,
    players,
    leftMarks: settings.mode === 'own' ? [] : hunters.filter(({ withdrawn }) => withdrawn).flatMap(marksOf),
  };
}

function marksOf({ finds }: Hunter): Mark[] {
  return finds.map(({ word, line }) => ({ ...line, word }));
}
