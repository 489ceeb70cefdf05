import { accept, refuse, type Result } from '../../core/result';
import type { MemberId } from '../activity';
import { afterSkip, afterChange, changeToReverse, type History, type Edited, type Travel } from '../history';
import type { BuildCommand } from './commands';
import { placeWord } from './placing';
import { configure, facingItsWords, freeLoose, paint } from './setting-edits';
import { changeBetween, withParts } from './changes';
import type { BuildEvent, BuildRefusal, SharedDraft, Change, UndoBlock } from './types';
import { reverse } from './undo';
import { addList, addWord, changeWord, removeWords, reviseList } from './word-edits';

// Edits need no dice and no secrets, so the server and the prediction run this same code.

export type EditCommand = Exclude<BuildCommand, { type: 'arrange' | 'cancel-arrange' | 'mend-loose' }>;
export type EditEvent = Extract<BuildEvent, { type: 'edited' | 'step-skipped' }>;

/** The draft, with one member's own history. */
export interface Workspace {
  readonly draft: SharedDraft;
  readonly history: History<Change>;
}

export function decideEdit(
  { draft, history }: Workspace,
  command: EditCommand,
  by: MemberId,
): Result<EditEvent[], BuildRefusal> {
  if (command.type !== 'undo' && command.type !== 'redo') {
    const after = edit(draft, command, by);
    return after.ok
      ? accept(
          edited(draft, facingItsWords(draft, after.value), by, { travel: null, stepId: command.stepId }),
        )
      : after;
  }
  const travel = command.type;
  const step = changeToReverse(history, command);
  if (!step.ok) return step;
  if (!step.value) return accept([]);
  const after = reverse(draft, step.value);
  const events = after.ok ? edited(draft, after.value, by, { travel }) : [];
  const block: UndoBlock = after.ok ? { code: 'nothing-left' } : after.refusal;
  return accept(events.length > 0 ? events : [{ type: 'step-skipped', by, travel, block }]);
}

/** The event for a change of draft; none if nothing changed. */
export function edited(
  before: SharedDraft,
  after: SharedDraft,
  by: MemberId,
  kind: Omit<Edited<Change>, 'step'> = { travel: null },
): EditEvent[] {
  const step = changeBetween(before, after);
  return step ? [{ type: 'edited', by, step, ...kind }] : [];
}

export function evolveWorkspace({ draft, history }: Workspace, event: EditEvent): Workspace {
  if (event.type === 'step-skipped') return { draft, history: afterSkip(history, event.travel) };
  return { draft: withParts(draft, event.step.after), history: afterChange(history, event) };
}

function edit(
  draft: SharedDraft,
  command: Exclude<EditCommand, { type: Travel }>,
  by: MemberId,
): Result<SharedDraft, BuildRefusal> {
  switch (command.type) {
    case 'add':
      return addWord(draft, command, by);
    case 'add-list':
      return addList(draft, command, by);
    case 'revise-list':
      return reviseList(draft, command, by);
    case 'remove':
      return accept(removeWords(draft, command.ids));
    case 'configure':
      return configure(draft, command.settings, command.onMisfit);
    case 'free-loose':
      return accept(freeLoose(draft));
    case 'paint':
      return accept(paint(draft, command));
    case 'place':
    case 'change': {
      const word = draft.words.find(({ id }) => id === command.id);
      if (!word) return refuse({ code: 'no-such-word' });
      if (command.type === 'change') return changeWord(draft, word, command);
      return placeWord(draft, word, command.placement, command.onMisfit);
    }
  }
}
