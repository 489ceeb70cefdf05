import type { BuildCue, BuildTableView } from '@gridhall/shared/activities/build/types';
import { isShowing } from '@gridhall/shared/room/view';
import { isPlaced } from '@gridhall/shared/wordsearch/draft';
import { buildText as t } from '../../i18n/generated/build';
import { warnOfRefusals } from '../../room/warn-of-refusals';
import { messages } from '../../ui/messages.svelte';
import type { Editor } from './editor.svelte';
import { sayRefusal, tellCue } from './wording';

const SUMMARY_MS = 5000;

/** Says what the server has to tell this member, and sums up other people's edits. Returns a way to stop. */
export function keepInformed(editor: Editor): () => void {
  const { room } = editor;
  let seen: { words: BuildTableView['draft']['words']; history: unknown } = {
    words: editor.draft.words,
    history: editor.history,
  };
  let summary: number | undefined;

  function summarise(): void {
    summary = undefined;
    const { words } = editor.draft;
    messages.announce(t.friendsEdited({ placed: words.filter(isPlaced).length, all: words.length }));
  }

  const stopWarning = warnOfRefusals(room, sayRefusal);
  const stop = room.session.on({
    cue: (cue) => isShowing(room.view, 'build') && tellCue(room, cue as BuildCue),
    change() {
      const { confirmed } = room.session;
      if (!confirmed || !isShowing(confirmed, 'build')) return;
      const now = { words: confirmed.table.view.draft.words, history: confirmed.seat.view.history };
      // One's own edits change one's history too.
      if (now.words !== seen.words && now.history === seen.history)
        summary ??= window.setTimeout(summarise, SUMMARY_MS);
      seen = now;
    },
  });
  return () => {
    clearTimeout(summary);
    stopWarning();
    stop();
  };
}
