import type { SoloResult } from '@gridhall/shared/activities/solo-rules';
import { bestKey } from '@gridhall/shared/solo/progress';
import type { Results, SoloPuzzle } from '@gridhall/shared/solo/puzzles';
import { starsFor } from '@gridhall/shared/trail/stars';
import { noteMetWords } from '../device/note-met-words';
import { askRoom, insist } from '../room/live-requests';
import { noteResult } from './first-plays';
import type { Outing } from './outing.svelte';
import { progress } from './progress.svelte';

/** Fetches the results as they stand, and keeps what they have earned. Returns a way to stop. */
export function fetchResults(outing: Outing): () => void {
  const { room, puzzle, challenge } = outing;
  return insist(
    () => askRoom<Results>(room, 'results', { challenge: challenge?.id }),
    (results) => {
      outing.results = results;
      if (results.own) {
        keep(puzzle, results.own);
        if (results.own.score > 0) outing.keepStreak();
        noteResult(outing);
      }
      if (results.met) noteMetWords(results.met, room.roundId);
    },
  );
}

function keep(puzzle: SoloPuzzle, result: SoloResult): void {
  if (puzzle.kind === 'level') progress.add({ stars: { [puzzle.level]: starsFor(result) } });
  if (puzzle.kind !== 'daily') return;
  const { score, outOf, seconds } = result;
  progress.add({
    bests: { [bestKey(puzzle.day, puzzle.game)]: { score, outOf: outOf ?? score, seconds } },
  });
}
