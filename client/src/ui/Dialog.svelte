<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount, type Snippet } from 'svelte';
  import { common } from '../i18n/generated/frame';
  import { router } from '../router.svelte';
  import { messages } from './messages.svelte';
  import { SETTLE_MS } from './second-taps';
  import Toasts from './Toasts.svelte';

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
    footer?: Snippet | undefined;
  }

  const { title, wide = false, onclose, children, footer }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;
  let depth = $state(-1);
  const openedAt = performance.now();
  let isBackdropPressed = false;

  function onPress({ target }: PointerEvent): void {
    // The second half of the double tap that opened it must not close it.
    isBackdropPressed = target === dialog && performance.now() - openedAt > SETTLE_MS;
  }

  onMount(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-first]')?.focus();
    depth = ++messages.openDialogs;
    const release = router.closeOnBack(() => dialog.close());
    // Or the last announcement would be read out again here, and once more on closing.
    messages.announce('');
    messages.clear();
    return () => {
      release();
      messages.openDialogs--;
      // The browser only gives the focus back when a dialog is closed, not when it is taken off the page.
      if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
    };
  });
</script>

<!-- A drag that selects text and ends outside also counts as a click there, so the press is checked too. -->
<dialog
  class={{ wide }}
  bind:this={dialog}
  aria-labelledby={id}
  {onclose}
  onpointerdown={onPress}
  onclick={({ target }) => isBackdropPressed && target === dialog && dialog.close()}
>
  <div class="head row spread">
    <h2 {id}>{title}</h2>
    <button class="button quiet icon" aria-label={common.close} onclick={() => dialog.close()}>
      <X size={20} />
    </button>
  </div>
  <div><Toasts {depth} /></div>
  <div class="body stack">{@render children()}</div>
  {#if footer}<div class="foot row wrap">{@render footer()}</div>{/if}
</dialog>

<style>
  dialog {
    flex-direction: column;
    width: 28rem;
    max-width: 100%;
    max-height: 92dvh;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 1.25rem;
    background: var(--card);
    box-shadow: var(--shadow);
    color: inherit;
  }

  dialog[open] {
    display: flex;
  }

  dialog.wide {
    width: 46rem;
  }

  dialog::backdrop {
    background: rgb(21 24 35 / 0.45);
  }

  .head {
    padding-block: 0.75rem 0.25rem;
    padding-inline: 1.25rem 0.75rem;
  }

  h2 {
    font-size: 1.2rem;
    overflow-wrap: anywhere;
  }

  .body {
    gap: 1rem;
    padding: 0.4rem 1.25rem 1.25rem;
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  .body > :global(*) {
    flex-shrink: 0;
  }

  .foot {
    justify-content: flex-end;
    padding: 0.75rem 1.25rem;
    border-top: 1px solid var(--line);
  }

  /* On a phone it is a bottom sheet, within reach of the thumb. */
  @media (max-width: 36rem) {
    dialog,
    dialog.wide {
      width: 100%;
      margin-bottom: 0;
      border-radius: 1.25rem 1.25rem 0 0;
      animation: rise 180ms ease-out;
    }

    .foot > :global(*) {
      flex: 1 1 auto;
    }
  }

  @keyframes rise {
    from {
      transform: translateY(2rem);
    }
  }
</style>
