<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Confirm from './Confirm.svelte';

  /** A button that acts at once when nothing would be lost, and otherwise asks first. */
  interface Props extends HTMLButtonAttributes {
    ask: { title: string; deed: string; refusal?: string };
    /** What would be lost just now, and for whom; null for nothing. */
    loss: () => string | null;
    onact: () => void;
    children: Snippet;
  }

  const { ask, loss, onact, children, ...attributes }: Props = $props();
  let atStake = $state<string | null>(null);

  function onclick(): void {
    atStake = loss();
    if (atStake === null) onact();
  }
</script>

<button {...attributes} {onclick}>{@render children()}</button>
{#if atStake !== null}
  <Confirm {...ask} loss={atStake} onconfirm={onact} onclose={() => (atStake = null)} />
{/if}
