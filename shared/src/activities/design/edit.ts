import { accept, type Result } from '../../core/result';
import type { MemberId } from '../activity';
import {
  afterSkip,
  afterChange,
  changeToReverse,
  type History,
  type Travel,
  type TravelRefusal,
} from '../history';
import type { DesignCommand } from './commands';
import { CLEARING, isEmptyChange, changeFor, wishFor, wishToPaint, withChange, type Wish } from './sketch';
import type { EditEvent, Sketch, Change } from './types';
import { reverse } from './undo';

// The server and the prediction run this same code.

/** The sketch, with one member's own history. */
export interface Workspace {
  readonly sketch: Sketch;
  readonly history: History<Change>;
}

export function decideEdit(
  workspace: Workspace,
  command: DesignCommand,
  by: MemberId,
): Result<EditEvent[], TravelRefusal> {
  if (command.type === 'undo' || command.type === 'redo') return decideTravel(workspace, command, by);
  const step = changeFor(workspace.sketch, wishOf(command), by);
  return accept(
    isEmptyChange(step) ? [] : [{ type: 'edited', by, step, travel: null, stepId: command.stepId }],
  );
}

function wishOf(command: Exclude<DesignCommand, { type: Travel }>): Wish {
  switch (command.type) {
    case 'paint':
      return wishToPaint(command);
    case 'configure':
      return command;
    case 'load':
      return { ...wishFor(command.board), moves: command.moves };
    case 'clear':
      return CLEARING;
  }
}

function decideTravel(
  workspace: Workspace,
  command: Extract<DesignCommand, { type: Travel }>,
  by: MemberId,
): Result<EditEvent[], TravelRefusal> {
  const travel = command.type;
  const last = changeToReverse(workspace.history, command);
  if (!last.ok) return last;
  if (!last.value) return accept([]);
  const { step, block } = reverse(workspace.sketch, last.value, by);
  const wholly = isEmptyChange(step);
  const events: EditEvent[] = wholly ? [] : [{ type: 'edited', by, step, travel }];
  return accept(block ? [...events, { type: 'step-skipped', by, travel, block, wholly }] : events);
}

export function evolveWorkspace({ sketch, history }: Workspace, event: EditEvent): Workspace {
  if (event.type === 'step-skipped') {
    return { sketch, history: event.wholly ? afterSkip(history, event.travel) : history };
  }
  return { sketch: withChange(sketch, event.step), history: afterChange(history, event) };
}
