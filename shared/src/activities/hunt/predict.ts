import type { Sight } from '../activity';
import { predictLobby } from '../word-games/predict';
import type { HuntCommand } from './commands';
import type { HuntTypes } from './types';

export function predictHunt(sight: Sight<HuntTypes>, command: HuntCommand): Sight<HuntTypes> {
  const { table, seat } = sight;
  if (table.phase === 'hunting') {
    // Even a line that spells a listed word may have been taken first, so it only shows as sent.
    if (command.type === 'mark')
      return { table, seat: { ...seat, pending: [...seat.pending, command.line] } };
    if (command.type === 'finish' && table.settings.mode === 'own')
      return { table, seat: { ...seat, isFinished: true } };
  }
  const predicted = predictLobby(table, command);
  return predicted === table ? sight : { seat, table: predicted };
}
