<script lang="ts">
  /** A sentence in which backticks mark code. */
  const { text }: { text: string } = $props();
</script>

{#each text.split('`') as part, index (index)}{#if index % 2}<code dir="ltr">
      {part}
    </code>{:else}{part}{/if}{/each}

<style>
  code {
    font-family: ui-monospace, monospace;
    font-size: 0.95em;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
