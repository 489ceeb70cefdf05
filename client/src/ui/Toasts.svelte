<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { messages } from './messages.svelte';

  /** How many dialogs are open when this copy is the one in front. */
  const { depth = 0 }: { depth?: number } = $props();
  const isInFront = $derived(messages.openDialogs === depth);
</script>

<div class={['toasts', { 'on-page': depth === 0 }]} aria-live="polite">
  {#each isInFront ? messages.toasts : [] as toast (toast.id)}
    <p class="toast row {toast.tone}">
      {#if toast.tone === 'problem'}<CircleAlert size={18} />{/if}
      {toast.text}
    </p>
  {/each}
</div>
<div class="for-readers" aria-live="polite" data-announcer>
  {#key messages.announcement.id}<p>{isInFront ? messages.announcement.text : ''}</p>{/key}
</div>

<style>
  /* It changes at every step of a race, and mustn't have the page laid out again. */
  [data-announcer] {
    contain: strict;
  }

  /* With no top of its own, it starts where a dialog has put it: under the title. */
  .toasts {
    position: fixed;
    inset-inline: 0.75rem;
    z-index: 50;
    display: grid;
    gap: 0.4rem;
    justify-items: center;
    pointer-events: none;
  }

  /* Under the page's header. */
  .on-page {
    top: 4.25rem;
  }

  @media (max-width: 44rem) {
    .on-page {
      top: 3.5rem;
    }
  }

  .toast {
    max-width: 32rem;
    padding: 0.6rem 1rem;
    border-radius: 0.8rem;
    background: var(--ink);
    box-shadow: var(--shadow);
    color: var(--paper);
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
    animation: rise 160ms ease-out;
  }

  .problem {
    background: var(--danger);
  }

  @keyframes rise {
    from {
      transform: translateY(0.5rem);
    }
  }
</style>
