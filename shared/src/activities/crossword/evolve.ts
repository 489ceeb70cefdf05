import type { MemberId } from '../activity';
import { evolveRound } from '../word-games/evolve';
import { withPlayer } from '../word-games/players';
import { BLANK_SHEET, withStrokes } from './sheet';
import type { CrosswordEvent, CrosswordState, Sheet } from './types';

export function evolveCrossword(state: CrosswordState, event: CrosswordEvent): CrosswordState {
  switch (event.type) {
    case 'written':
      return withSheet(state, event.member, ({ letters }) => ({
        letters: withStrokes(letters, event.letters, event.member),
      }));
    case 'found':
      return withPlayer(state, event.member, ({ finds }) => ({ finds: [...finds, event.find] }));
    case 'missed': {
      const noted = withSheet(state, event.member, ({ tried }) => ({
        tried: { ...tried, [event.word]: event.spelling },
      }));
      return withPlayer(noted, event.member, () => ({ triesDueAt: event.dueAt }));
    }
    case 'held':
      return withPlayer(state, event.member, () => ({ isHeld: event.isHeld }));
    case 'hinted': {
      const marked = withSheet(state, event.member, ({ letters }) => ({
        letters: { ...letters, ...event.letters },
      }));
      return withPlayer(marked, event.member, ({ hints }) => ({
        hints: [...hints, event.hint],
        triesDueAt: event.dueAt,
      }));
    }
    default:
      return evolveRound(state, event, () => ({
        finds: [],
        hints: [],
        sheet: BLANK_SHEET,
        triesDueAt: 0,
        isHeld: false,
      }));
  }
}

function withSheet(
  state: CrosswordState,
  member: MemberId,
  change: (sheet: Sheet) => Partial<Sheet>,
): CrosswordState {
  const changed = (sheet: Sheet): Sheet => ({ ...sheet, ...change(sheet) });
  return state.settings.mode === 'together'
    ? { ...state, sharedSheet: changed(state.sharedSheet) }
    : withPlayer(state, member, ({ sheet }) => ({ sheet: changed(sheet) }));
}
