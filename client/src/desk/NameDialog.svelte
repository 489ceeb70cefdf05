<script lang="ts">
  import { untrack } from 'svelte';
  import { Unsent } from '../device/unsent.svelte';
  import Dialog from '../ui/Dialog.svelte';

  /** Asks for one name. `onname` gives undefined if it was refused, and the dialog then stays. */
  interface Props {
    title: string;
    label: string;
    confirm: string;
    value?: string;
    maxlength: number;
    onname: (name: string) => Promise<unknown>;
    onclose: () => void;
  }

  const { title, label, confirm, value = '', maxlength, onname, onclose }: Props = $props();
  const typed = untrack(() => new Unsent(`name:${title}:${value}`, value));
  const form = $props.id();
  let isSending = $state(false);

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    const isDone = (await onname(typed.value)) !== undefined;
    isSending = false;
    if (!isDone) return;
    typed.clear();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <form id={form} onsubmit={send}>
    <label class="labelled">
      {label}
      <input
        class="field"
        dir="auto"
        required
        pattern=".*\S.*"
        {maxlength}
        bind:value={typed.value}
        {@attach (box) => void setTimeout(() => box.focus())}
      />
    </label>
  </form>
  {#snippet footer()}<button class="button primary" {form}>{confirm}</button>{/snippet}
</Dialog>
