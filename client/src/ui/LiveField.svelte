<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { isForInputMethod } from './input-method';

  interface Props extends Pick<
    HTMLInputAttributes,
    'aria-describedby' | 'aria-label' | 'class' | 'id' | 'maxlength' | 'placeholder' | 'readonly'
  > {
    /** The shared value, which a friend may change at any time. */
    value: string;
    /** Returns false to refuse the text, which then stays in the box to be put right. */
    onsave: (value: string) => unknown;
  }

  const PAUSE_MS = 900;

  const { value, onsave, ...attributes }: Props = $props();
  let refused = $state<string | null>(null);
  /** What is in the box while it is being typed in, so that nothing moves under the caret. */
  let typed = $state<string | null>(null);
  let unsaved: string | null = null;
  let timer: number | undefined;

  function save(): void {
    clearTimeout(timer);
    // Refused text is offered again, since what stood in its way may have gone.
    const text = unsaved ?? refused;
    unsaved = null;
    if (text !== null) refused = onsave(text) === false ? text : null;
  }

  function onInput(text: string, isComposing = false): void {
    typed = unsaved = text;
    clearTimeout(timer);
    // Pinyin that is still to become a word is saved only when the box is left.
    if (!isComposing) timer = window.setTimeout(save, PAUSE_MS);
  }

  function finish(): void {
    save();
    typed = null;
  }

  // Deferred, since state can't be changed while a component is being taken down.
  onDestroy(() => queueMicrotask(save));
</script>

<svelte:window onpagehide={save} />

<input
  class={['field', attributes.class]}
  autocomplete="off"
  dir="auto"
  id={attributes.id}
  maxlength={attributes.maxlength}
  placeholder={attributes.placeholder}
  readonly={attributes.readonly}
  aria-label={attributes['aria-label']}
  aria-describedby={attributes['aria-describedby']}
  aria-invalid={refused !== null}
  value={typed ?? refused ?? value}
  oninput={(event) => onInput(event.currentTarget.value, (event as Event as InputEvent).isComposing)}
  oncompositionend={(event) => onInput(event.currentTarget.value)}
  onkeydown={(event) => event.key === 'Enter' && !isForInputMethod(event) && finish()}
  onblur={() => queueMicrotask(finish)}
/>

<style>
  input[aria-invalid='true'] {
    border-color: var(--danger);
    outline-color: var(--danger);
    background: var(--danger-soft);
  }
</style>
