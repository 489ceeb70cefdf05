import { evolveRound } from '../word-games/evolve';
import { withPlayer } from '../word-games/players';
import type { HuntEvent, HuntState } from './types';

export function evolveHunt(state: HuntState, event: HuntEvent): HuntState {
  switch (event.type) {
    case 'found':
      return withPlayer(state, event.member, ({ finds }) => ({ finds: [...finds, event.find] }));
    case 'missed':
      return withPlayer(state, event.member, () => ({ missesDueAt: event.dueAt }));
    case 'hinted':
      return withPlayer(state, event.member, ({ hints }) => ({ hints: [...hints, event.hint] }));
    case 'reacted':
      return { ...state, reactionsDueAt: { ...state.reactionsDueAt, [event.member]: event.dueAt } };
    default:
      return evolveRound(state, event, () => ({ finds: [], hints: [], missesDueAt: 0 }));
  }
}
