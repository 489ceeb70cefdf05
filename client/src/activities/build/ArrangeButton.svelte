<script lang="ts">
  import type { Size } from '@gridhall/shared/grid/cell';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import { buildText } from '../../i18n/generated/build';
  import { common } from '../../i18n/generated/frame';
  import type { Editor } from './editor.svelte';
  import { sayLeftOver } from './wording';

  /** In the phone's bar there is room for the button alone. */
  const { editor, inBar = false }: { editor: Editor; inBar?: boolean } = $props();
  const t = $derived(buildText.arrange);
  const { room } = $derived(editor);
  const { draft, arranger, workingSize } = $derived(editor.table);
  const waiting = $derived(draft.words.filter((word) => !word.placement));
  const hasMovable = $derived(draft.words.some((word) => !word.pinned));

  function arrange(size: Size | null): void {
    room.session.play(size ? { type: 'arrange', size } : { type: 'arrange' });
  }
</script>

{#if arranger !== null}
  <div class="row">
    <label class="grow hint">
      <span class="clip">
        {arranger === room.me.id ? t.workingSelf : t.working({ name: room.nameOf(arranger) })}
      </span>
      <progress value={room.progress}></progress>
    </label>
    <button class="button" onclick={() => room.session.play({ type: 'cancel-arrange' })}>
      {common.cancel}
    </button>
  </div>
{:else if waiting.length > 0 && draft.loose.some(Boolean)}
  <button class="button primary" onclick={() => editor.edit({ type: 'free-loose' }) && arrange(null)}>
    <span class="clip">{t.freeing}</span>
  </button>
{:else if workingSize}
  <div class={['stack', { note: !inBar }]}>
    {#if !inBar}<p>{sayLeftOver(draft)}</p>{/if}
    <button class="button primary" onclick={() => arrange(workingSize)}>
      {t.useSize({ rows: workingSize.rows, cols: workingSize.cols })}
    </button>
  </div>
{:else if hasMovable}
  <button class={['button', { primary: waiting.length > 0 }]} onclick={() => arrange(null)}>
    <WandSparkles size={18} />{waiting.length > 0 ? t.start : t.again}
  </button>
{/if}

<style>
  span,
  progress {
    display: block;
    width: 100%;
    accent-color: var(--action);
  }

  .note {
    gap: 0.5rem;
  }
</style>
