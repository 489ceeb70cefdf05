import { accept } from '../../core/result';
import { unknownEvent } from '../../core/unknown-event';
import type { Size } from '../../grid/cell';
import { usualBudget } from '../../traps/board';
import { checkBoard } from '../../traps/check';
import { reviewBoard } from '../../traps/review';
import type { Activity, MemberId } from '../activity';
import { EMPTY_HISTORY, keepersOf, shownHistory, withHistory } from '../history';
import { EMPTY_SUMMARY } from '../summary';
import { designCommandSchema, designPresenceSchema, designSetupSchema } from './commands';
import { decideEdit, evolveWorkspace, type Workspace } from './edit';
import { designRoundKind } from './round-kind';
import { blankSketch, CLEARING, courseOf, changeFor, wishFor, withChange } from './sketch';
import type { Course, DesignEvent, DesignState, DesignTypes, Sketch } from './types';

const DEFAULT_SIZE: Size = { rows: 7, cols: 7 };

export const design: Activity<DesignTypes> = {
  setups: designSetupSchema,
  commands: designCommandSchema,
  keepsWork: true,
  workshop: {
    ...designRoundKind,
    fields: {},
    setup: () => ({}),
    snag: ({ sketch }) => (playable(sketch) ? null : 'nothing-to-play'),
  },

  start({ board, size: asked = DEFAULT_SIZE, moves }) {
    const size = board?.size ?? asked;
    const blank = blankSketch(size, moves ?? usualBudget(size));
    const sketch = withChange(blank, changeFor(blank, board ? wishFor(board) : CLEARING, null));
    const reviewing = playable(sketch) && { revision: 0, sketch };
    return accept({ sketch, histories: {}, revision: 0, reviewing, reviewed: null });
  },

  // Stopping a worker costs more than a review does. So edits made during one wait, and share the next.
  decide(state, command, { actor }) {
    const workspace = workspaceOf(state, actor.id);
    const events = decideEdit(workspace, command, actor.id);
    if (!events.ok || state.reviewing) return events;
    const { sketch } = events.value.reduce(evolveWorkspace, workspace);
    return accept([...events.value, ...(sketch === state.sketch ? [] : reviewOf(sketch))]);
  },

  react({ reviewing, revision, sketch }, notice) {
    if (!reviewing || !('id' in notice) || notice.id !== `${reviewing.revision}`) return [];
    const review = notice.type === 'job-done' ? notice.result : null;
    return [{ type: 'reviewed', review }, ...(revision === reviewing.revision ? [] : reviewOf(sketch))];
  },

  evolve(state, event) {
    const { sketch, revision, reviewing } = state;
    if (event.type === 'review-began') return { ...state, reviewing: { revision, sketch } };
    if (event.type === 'reviewed') {
      const reviewed = reviewing && { course: courseOf(reviewing.sketch), review: event.review };
      return { ...state, reviewing: null, reviewed };
    }
    if (event.type !== 'edited' && event.type !== 'step-skipped') throw unknownEvent(event);
    const workspace = evolveWorkspace(workspaceOf(state, event.by), event);
    const histories = withHistory(state.histories, event.by, workspace.history);
    return { ...state, sketch: workspace.sketch, histories, revision: revision + 1 };
  },

  product({ sketch }) {
    const course = playable(sketch);
    return course && { kind: 'board', ...course };
  },
  jobs: ({ reviewing }) =>
    reviewing ? [{ id: `${reviewing.revision}`, input: courseOf(reviewing.sketch) }] : [],
  work: ({ board, moves }) => reviewBoard(board, moves),

  summary: ({ sketch }) => ({
    ...EMPTY_SUMMARY,
    hasBegun: true,
    picture: { kind: 'board', board: courseOf(sketch).board },
  }),
  tableView: ({ sketch, reviewed }) => ({ sketch, reviewed }),
  seatView: (state, viewer) => ({ history: shownHistory(workspaceOf(state, viewer.id).history) }),
  touches: (event, { histories }) => ('by' in event ? keepersOf(histories) : []),
  cues(event) {
    if (event.type === 'step-skipped') return [{ to: event.by, cue: event }];
    return event.type === 'edited' ? [{ to: 'table', cue: { type: 'edited', by: event.by } }] : [];
  },
  presence: () => designPresenceSchema,
};

function workspaceOf({ sketch, histories }: DesignState, member: MemberId): Workspace {
  return { sketch, history: histories[member] ?? EMPTY_HISTORY };
}

function playable(sketch: Sketch): Course | null {
  const course = courseOf(sketch);
  return checkBoard(course.board, course.moves).ok ? course : null;
}

function reviewOf(sketch: Sketch): DesignEvent[] {
  return playable(sketch) ? [{ type: 'review-began' }] : [];
}
