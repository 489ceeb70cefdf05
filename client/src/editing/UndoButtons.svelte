<script lang="ts">
  import type { History, Travel } from '@gridhall/shared/activities/history';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { editingText as t } from '../i18n/generated/frame';
  import { explain } from '../i18n/refusals';
  import { messages } from '../ui/messages.svelte';

  interface Props {
    history: History<unknown>;
    /** Returns whether the command was sent. */
    ontravel: (travel: Travel) => boolean;
  }

  const { history, ontravel }: Props = $props();
  const ICONS = { undo: Undo, redo: Redo };

  let emptied: EventTarget | null = null;

  function isTextBox(target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement {
    const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    return isField && target.type !== 'radio';
  }

  function oninput({ target }: Event): void {
    emptied = isTextBox(target) && target.value === '' ? target : null;
  }

  function onkeydown(event: KeyboardEvent): void {
    const { target, key, ctrlKey, metaKey, shiftKey } = event;
    // A box has an undo of its own while it has text, or has just been emptied by hand.
    const isTyping = isTextBox(target) && (target.value !== '' || target === emptied);
    if (!(ctrlKey || metaKey) || isTyping || messages.openDialogs > 0 || !/^[zy]$/i.test(key)) return;
    event.preventDefault();
    go(shiftKey || /y/i.test(key) ? 'redo' : 'undo');
  }

  function go(travel: Travel): void {
    if (history[travel].length === 0) messages.warn(explain(t.refusals, { code: `nothing-to-${travel}` }));
    else if (ontravel(travel)) messages.announce(t.travelled[travel]);
  }
</script>

<svelte:window {onkeydown} {oninput} />

{#each ['undo', 'redo'] as const as travel (travel)}
  {const Icon = $derived(ICONS[travel])}
  <button
    class="button icon"
    aria-label={t[travel]}
    title={t[travel]}
    disabled={history[travel].length === 0}
    onclick={() => go(travel)}
  >
    <Icon class="follows-text" size={18} />
  </button>
{/each}
