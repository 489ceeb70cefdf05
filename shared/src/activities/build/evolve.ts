import { unknownEvent } from '../../core/unknown-event';
import type { MemberId } from '../activity';
import { EMPTY_HISTORY, withHistory } from '../history';
import { evolveWorkspace, type Workspace } from './edit';
import type { BuildEvent, BuildState } from './types';

export function workspaceOf({ draft, histories }: BuildState, member: MemberId): Workspace {
  return { draft, history: histories[member] ?? EMPTY_HISTORY };
}

export function evolveBuild(state: BuildState, event: BuildEvent): BuildState {
  switch (event.type) {
    case 'edited':
    case 'step-skipped': {
      const { draft, history } = evolveWorkspace(workspaceOf(state, event.by), event);
      return {
        ...state,
        draft,
        histories: withHistory(state.histories, event.by, history),
        workingSize: null,
      };
    }
    case 'filled': {
      const filler = [...state.draft.filler];
      for (const [index, letter] of event.letters) filler[index] = letter;
      return { ...state, draft: { ...state.draft, filler } };
    }
    case 'arrange-began': {
      const { by, seed, attempt, size } = event;
      return { ...state, arranging: { by, seed, attempt, size, from: state.draft } };
    }
    case 'arranged':
      return { ...state, arranging: null, workingSize: event.workingSize };
    case 'arrange-stopped':
      return { ...state, arranging: null };
    default:
      throw unknownEvent(event);
  }
}
