import { remembered, updatingMap } from '../../core/remember';
import { isBot } from '../bots';
import { EMPTY_SUMMARY, type Mark, type PlayerSummary, type Summary } from '../summary';
import { isListDone, type Course, type Find, type Finder, type PuzzleRound } from './finding';
import { deadlineOf } from './players';

export function summaryOf(state: PuzzleRound): Summary {
  const { phase, settings, course, players } = state;
  if (!course) return EMPTY_SUMMARY;
  const people = players.filter(({ member, withdrawn }) => !withdrawn && !isBot(member));
  const isOwn = settings.mode === 'own';
  return {
    hasBegun: true,
    isOver: phase === 'over',
    endsAt: deadlineOf(course, course),
    ...puzzleSummary(course),
    hasCopies: isOwn,
    players: isOwn ? onOwnCopies(people, course) : onOneList(state, people, course),
    leftMarks: isOwn ? [] : players.filter(({ withdrawn }) => withdrawn).flatMap(marksOf),
  };
}

const puzzleSummary = remembered(
  ({ puzzle, listed, leftOut }: Course): Pick<Summary, 'picture' | 'words' | 'leftOut' | 'outOf'> => ({
    picture: { kind: 'letters', size: puzzle.size, cells: puzzle.cells },
    words: puzzle.words.slice(0, listed).map(({ label }) => label),
    ...(leftOut.length > 0 && { leftOut }),
    outOf: listed,
  }),
);

const onOwnCopies = updatingMap((player: Finder, course: Course) =>
  playerSummary(player, course, player.finds, player),
);

function onOneList(
  { settings, players }: PuzzleRound,
  people: readonly Finder[],
  course: Course,
): PlayerSummary[] {
  const table = {
    finds: players.flatMap(({ finds }) => finds),
    hints: players.flatMap(({ hints }) => hints),
  };
  return people.map((player) =>
    playerSummary(player, course, table.finds, settings.mode === 'together' ? table : player),
  );
}

/** `onList` are the finds that cross words off this player's list, and `credit` is what counts for or against them. */
function playerSummary(
  player: Finder,
  course: Course,
  onList: readonly Find[],
  credit: Pick<Finder, 'finds' | 'hints'>,
): PlayerSummary {
  const given = onList.filter(({ isGiven }) => isGiven).map(({ word }) => word);
  const scored = credit.finds
    .map(({ word }) => word)
    .filter((word) => word < course.listed && !given.includes(word));
  return {
    member: player.member,
    score: new Set(scored).size,
    // A word that scores nothing has been paid for already.
    hints: credit.hints.filter(({ word }) => !given.includes(word)).length,
    isFinished: player.finishedAt !== null || isListDone(course, onList),
    progressAt: Math.max(course.startsAt, ...credit.finds.map(({ at }) => at)),
    marks: marksOf(player),
    walk: null,
  };
}

function marksOf({ finds }: Finder): Mark[] {
  return finds.filter(({ isGiven }) => !isGiven).map(({ word, line }) => ({ ...line, word }));
}
