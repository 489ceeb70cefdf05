<script lang="ts">
  import { common } from '../i18n/generated/frame';
  import Dialog from './Dialog.svelte';

  /** The one way to ask before something that can't be undone. */
  interface Props {
    /** The question. */
    title: string;
    /** What will be lost, and for whom. */
    loss: string;
    /** The deed, as its button says it. */
    deed: string;
    /** For where "Cancel" could be read as the deed itself. */
    refusal?: string;
    onconfirm: () => void;
    onclose: () => void;
  }

  const { title, loss, deed, refusal, onconfirm, onclose }: Props = $props();

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{loss}</p>
  {#snippet footer()}
    <button class="button danger" onclick={confirm}>{deed}</button>
    <button class="button primary" data-first onclick={onclose}>{refusal ?? common.cancel}</button>
  {/snippet}
</Dialog>
