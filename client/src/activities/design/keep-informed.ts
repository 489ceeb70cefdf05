import type { DesignTypes } from '@gridhall/shared/activities/design/types';
import { isShowing } from '@gridhall/shared/room/view';
import { cellsWith } from '@gridhall/shared/traps/board';
import { designProblems, designText as t } from '../../i18n/generated/design';
import { editingText } from '../../i18n/generated/frame';
import { explain } from '../../i18n/refusals';
import { messages } from '../../ui/messages.svelte';
import type { Easel } from './easel.svelte';

const SUMMARY_MS = 5000;

/** Says why an undo fell short, and sums up friends' edits for a screen reader. Returns a way to stop. */
export function keepInformed(easel: Easel): () => void {
  const { room } = easel;
  let summary: number | undefined;

  function summarise(): void {
    summary = undefined;
    const { board } = easel.course;
    messages.announce(
      t.friendsEdited({ items: cellsWith(board, 'item').length, traps: cellsWith(board, 'trap').length }),
    );
  }

  function tell(cue: DesignTypes['cue']): void {
    if (cue.type === 'step-skipped') {
      const why = explain(designProblems.blocks, cue.block);
      messages.warn(cue.wholly ? editingText.skipped[cue.travel]({ why }) : designProblems.partly({ why }));
    } else if (cue.by !== room.me.id) summary ??= window.setTimeout(summarise, SUMMARY_MS);
  }

  const stop = room.session.on({
    cue: (cue) => isShowing(room.view, 'design') && tell(cue as DesignTypes['cue']),
  });
  return () => {
    clearTimeout(summary);
    stop();
  };
}
