<script lang="ts">
  import type { MiniatureProps } from '../card';

  const { players }: MiniatureProps = $props();
</script>

{#each players as { member, score } (member)}<span data-taps>{'●'.repeat(score)}</span>{/each}
