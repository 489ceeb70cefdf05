import type { MemberId, Sight } from '../activity';
import { predictLobby } from '../word-games/predict';
import type { CrosswordCommand } from './commands';
import { isSettled, withStrokes } from './sheet';
import type { CrosswordTypes } from './types';
import type { SheetView } from './view-types';

export function predictCrossword(
  sight: Sight<CrosswordTypes>,
  command: CrosswordCommand,
  me: MemberId,
): Sight<CrosswordTypes> {
  const { table, seat } = sight;
  const { mode } = table.settings;
  if (table.phase === 'playing' && command.type === 'write') {
    const written = (sheet: SheetView): SheetView => {
      const open = command.letters.filter(
        ({ cell }) => !(cell in sheet.solved) && !isSettled(sheet.letters[cell]),
      );
      return { ...sheet, letters: withStrokes(sheet.letters, open, me) };
    };
    return mode === 'together'
      ? { seat, table: { ...table, sheet: written(table.sheet) } }
      : { table, seat: { ...seat, sheet: written(seat.sheet) } };
  }
  if (table.phase === 'playing' && command.type === 'finish' && mode === 'own')
    return { table, seat: { ...seat, isFinished: true } };
  const predicted = predictLobby(table, command);
  return predicted === table ? sight : { seat, table: predicted };
}
