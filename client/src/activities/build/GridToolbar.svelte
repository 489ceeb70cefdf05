<script lang="ts">
  import UndoButtons from '../../editing/UndoButtons.svelte';
  import { buildText as t } from '../../i18n/generated/build';
  import Segmented from '../../ui/Segmented.svelte';
  import type { Editor } from './editor.svelte';

  const { editor }: { editor: Editor } = $props();
</script>

<div class="row">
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
  <span class="grow"></span>
  <UndoButtons history={editor.history} ontravel={(type) => editor.edit({ type })} />
</div>
