<script lang="ts">
  import { buildText as t } from '../../i18n/generated/build';
  import Segmented from '../../ui/Segmented.svelte';
  import type { Editor } from './editor.svelte';

  const { editor }: { editor: Editor } = $props();

  /** What suited one kind seldom suits the other, so words that aren't pinned are arranged again. */
  function onchange(isCrossword: boolean): void {
    if (!editor.edit({ type: 'configure', settings: { isCrossword } })) return;
    if (editor.draft.words.some(({ pinned }) => !pinned) && editor.table.arranger === null)
      editor.room.session.play({ type: 'arrange' });
  }
</script>

<Segmented
  label={t.kind}
  bare
  options={[
    [false, t.kinds.wordSearch],
    [true, t.kinds.crossword],
  ]}
  value={editor.draft.isCrossword ?? false}
  {onchange}
/>
