<script lang="ts">
  import UndoButtons from '../../editing/UndoButtons.svelte';
  import { buildText as t } from '../../i18n/generated/build';
  import Segmented from '../../ui/Segmented.svelte';
  import type { Editor } from './editor.svelte';
  import KindSwitch from './KindSwitch.svelte';

  const { editor, isNarrow }: { editor: Editor; isNarrow: boolean } = $props();
</script>

<div class="row">
  <!-- A phone has room for one switch. Once there are words, the other is under Words and Settings. -->
  {#if isNarrow && editor.draft.words.length === 0}<div class="kinds"><KindSwitch {editor} /></div>{:else}
    <Segmented
      label={t.show}
      bare
      options={[
        [true, t.key],
        [false, t.puzzle],
      ]}
      value={editor.showsKey}
      onchange={(showsKey) => (editor.showsKey = showsKey)}
    />
  {/if}
  <span class="grow"></span>
  <UndoButtons history={editor.history} ontravel={(type) => editor.edit({ type })} />
</div>

<style>
  .kinds {
    min-width: 0;
  }

  .kinds :global(label) {
    padding-inline: 0.35rem;
    font-size: 0.75rem;
    line-height: 1.1;
  }
</style>
