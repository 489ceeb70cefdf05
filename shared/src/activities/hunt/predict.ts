import type { Sight } from '../activity';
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
  if (table.phase === 'arranging' && command.type === 'cancel')
    return { seat, table: { ...table, phase: 'lobby' } };
  if (table.phase !== 'lobby') return sight;
  if (command.type === 'configure') {
    return { seat, table: { ...table, settings: { ...table.settings, ...command.settings } } };
  }
  if (command.type === 'choose' && command.source.kind === 'theme') {
    const { language, theme } = command.source;
    const chosen = table.themes?.[language].find(({ id }) => id === theme);
    if (!chosen) return sight;
    const source = {
      kind: 'theme',
      theme: chosen.id,
      title: chosen.title,
      language,
      hasClues: true,
    } as const;
    return { seat, table: { ...table, source } };
  }
  return command.type === 'begin' ? { seat, table: { ...table, phase: 'arranging' } } : sight;
}
