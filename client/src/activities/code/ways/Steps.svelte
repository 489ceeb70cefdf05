<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A numbered list of things to do. */
  const { children }: { children: Snippet } = $props();
</script>

<ol class="card stack">{@render children()}</ol>

<style>
  ol {
    --gap: 1rem;
    flex: none;
    padding-inline-start: 2.2rem;
    list-style: decimal;
  }

  ol > :global(li > * + *) {
    margin-top: 0.45rem;
  }
</style>
