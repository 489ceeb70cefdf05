import type { Sight } from '../activity';
import { predictLobby } from '../word-games/predict';
import type { WordRunCommand } from './commands';
import { step } from './step';
import type { WordRunTypes } from './types';

export function predictWordRun(sight: Sight<WordRunTypes>, command: WordRunCommand): Sight<WordRunTypes> {
  const { table, seat } = sight;
  const { run } = seat;
  if (table.phase === 'playing' && table.course && run) {
    if ('turn' in command) return { table, seat: { ...seat, run: { ...run, isWaiting: true } } };
    const place = command.type === 'step' && step(table.course.board, run, command.move);
    if (place && place.ok) return { table, seat: { ...seat, run: { ...run, ...place.value } } };
  }
  const predicted = predictLobby(table, command);
  return predicted === table ? sight : { seat, table: predicted };
}
