<script lang="ts">
  import { readBoard, writeBoard } from '@gridhall/shared/formats/board';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import { download } from '../../device/download';
  import type { Unsent } from '../../device/unsent.svelte';
  import { common } from '../../i18n/generated/frame';
  import { designText } from '../../i18n/generated/design';
  import { copyFrom } from '../../ui/clipboard';
  import Dialog from '../../ui/Dialog.svelte';
  import { messages } from '../../ui/messages.svelte';
  import type { Easel } from './easel.svelte';
  import { sayBoardRefusal } from './wording';

  interface Props {
    easel: Easel;
    /** Until something is typed or pasted, it holds null, and the box follows friends' edits. */
    typed: Unsent<string | null>;
    onclose: () => void;
  }

  const { easel, typed, onclose }: Props = $props();
  const id = $props.id();
  const t = $derived(designText.text);
  const text = $derived(typed.value ?? writeBoard(easel.course.board));
  const reading = $derived(readBoard(text));
  let box: HTMLTextAreaElement;

  function use(): void {
    if (!reading.ok || !easel.edit({ type: 'load', board: reading.value })) return;
    messages.say(t.loaded);
    discard();
  }

  function discard(): void {
    typed.clear();
    onclose();
  }
</script>

<Dialog title={t.title} {onclose}>
  <p class="hint" id="{id}-legend">{t.legend}</p>
  <textarea
    bind:this={box}
    class="field"
    rows={Math.max(7, easel.course.board.size.rows + 1)}
    spellcheck="false"
    autocapitalize="off"
    aria-label={t.title}
    aria-describedby="{id}-legend {id}-reading"
    aria-invalid={!reading.ok}
    data-first
    value={text}
    onfocus={() => box.select()}
    oninput={() => (typed.value = box.value)}></textarea>
  <p id="{id}-reading" class={reading.ok ? 'hint' : 'note problem'} aria-live="polite">
    {reading.ok
      ? t.reads({ rows: reading.value.size.rows, cols: reading.value.size.cols })
      : sayBoardRefusal(reading.refusal)}
  </p>
  {#snippet footer()}
    {#if typed.value === null}
      <button class="button" onclick={() => download(new Blob([text]), 'board', 'txt')}>
        <Download size={18} />{t.download}
      </button>
      <button class="button primary" onclick={() => copyFrom(box)}><Copy size={18} />{common.copy}</button>
    {:else}
      <button class="button" onclick={discard}>{t.discard}</button>
      <button class="button primary" disabled={!reading.ok} onclick={use}>{t.use}</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  textarea {
    flex: none;
    font-family: ui-monospace, monospace;
    white-space: pre;
    resize: vertical;
  }
</style>
