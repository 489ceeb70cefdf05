import type { Directing } from './schemas';
import type { LobbyView } from './views';

/** A command of the lobby's, as it will most likely turn out. Any other changes nothing. */
export function predictLobby<Table extends LobbyView<object> & { readonly phase: string }>(
  table: Table,
  sent: { readonly type: string },
): Table {
  const command = sent as Directing<object>;
  if (table.phase === 'arranging' && command.type === 'cancel') return { ...table, phase: 'lobby' };
  if (table.phase !== 'lobby') return table;
  if (command.type === 'configure') return { ...table, settings: { ...table.settings, ...command.settings } };
  if (command.type === 'choose' && command.source.kind === 'theme') {
    const { language, theme } = command.source;
    const chosen = table.themes?.[language].find(({ id }) => id === theme);
    if (!chosen) return table;
    return {
      ...table,
      source: { kind: 'theme', theme: chosen.id, title: chosen.title, language, hasClues: true },
    };
  }
  return command.type === 'begin' ? { ...table, phase: 'arranging' } : table;
}
