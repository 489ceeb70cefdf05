import type {
  ArrangeFailure,
  BuildCue,
  BuildRefusal,
  Setback,
  SharedDraft,
} from '@gridhall/shared/activities/build/types';
import type { TravelRefusal } from '@gridhall/shared/activities/history';
import type { Refusal } from '@gridhall/shared/core/result';
import type { Placement } from '@gridhall/shared/grid/direction';
import type { DraftRefusal } from '@gridhall/shared/wordsearch/check-draft';
import type { Misfit } from '@gridhall/shared/wordsearch/fit';
import type { WordRefusal } from '@gridhall/shared/wordsearch/word';
import { buildProblems, buildText as t } from '../../i18n/generated/build';
import { directionNames, editingText, wordText } from '../../i18n/generated/frame';
import { listed, sayCell } from '../../i18n/formats';
import { explain } from '../../i18n/refusals';
import type { RoomState } from '../../room/room-state.svelte';
import { messages } from '../../ui/messages.svelte';

type EditProblem =
  | Exclude<BuildRefusal, Misfit | WordRefusal | DraftRefusal | TravelRefusal>
  | Extract<BuildRefusal, { code: 'duplicate-word' }>
  | ArrangeFailure;

export function sayPlacement({ row, col, direction }: Placement): string {
  return `${sayCell({ row, col })}, ${directionNames[direction]}`;
}

export function saySetback(setback: Setback): string {
  return explain(buildProblems.setbacks, setback);
}

export function sayFit(placement: Placement, misfit: Setback | null): string {
  return misfit ? t.doesNotFit({ why: saySetback(misfit) }) : t.fits({ where: sayPlacement(placement) });
}

export function sayLeftOver({ words }: SharedDraft): string {
  const labels = words.filter((word) => !word.placement).map((word) => word.label);
  return `${t.arrange.leftOver({ left: labels.length })} ${listed(labels)}`;
}

/** Null for a refusal that is the room's to word. */
export function sayRefusal(refusal: Refusal): string | null {
  const { code } = refusal;
  if (code in wordText.refusals) return explain(wordText.refusals, refusal as WordRefusal);
  if (code in editingText.refusals) return explain(editingText.refusals, refusal as TravelRefusal);
  if (code in buildProblems.edits) return explain(buildProblems.edits, refusal as EditProblem);
  if (!(code in buildProblems.setbacks)) return null;
  return (code === 'off-grid' ? t.runsOff : t.doesNotFit)({ why: saySetback(refusal as Setback) });
}

/** Tells this member what a cue means for them. */
export function tellCue(room: RoomState, cue: BuildCue): void {
  const isMine = cue.by === room.me.id;
  if (cue.type === 'step-skipped') {
    messages.warn(editingText.skipped[cue.travel]({ why: explain(buildProblems.blocks, cue.block) }));
  } else if (cue.type === 'arrange-stopped') {
    if (isMine && cue.failure) messages.warn(explain(buildProblems.edits, cue.failure));
  } else if (cue.type === 'arranged') {
    // These may still say that words are not placed. A refusal, such as of a secret message, still holds.
    messages.toasts = messages.toasts.filter(({ tone }) => tone === 'problem');
    if (!isMine) messages.say(t.arrange.doneBy({ name: room.nameOf(cue.by) }));
    else if (cue.left === 0) messages.announce(t.arrange.done);
  } else {
    const [first, ...rest] = cue.words.filter((word) => isMine || word.author === room.me.id);
    if (rest.length > 0 && first)
      messages.say(buildProblems.manySetBack({ labels: listed([first, ...rest].map((word) => word.label)) }));
    else if (first?.setback)
      messages.say(buildProblems.setBack({ label: first.label, why: saySetback(first.setback) }));
  }
}
