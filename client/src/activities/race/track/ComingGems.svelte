<script lang="ts">
  import type { ComingItem } from '@gridhall/shared/activities/race/view-types';
  import { cellAt, type Size } from '@gridhall/shared/grid/cell';
  import { untrack } from 'svelte';
  import AtCell from '../../../grid/AtCell.svelte';
  import Picture from '../../../ui/Picture.svelte';

  const { size, coming, now }: { size: Size; coming: readonly ComingItem[]; now: () => number } = $props();
</script>

<!-- A small gem, in a ring that closes as its time comes. -->
{#each coming as { cell, at } (`${cell} ${at}`)}
  <AtCell cell={cellAt(size, cell)}>
    <span
      class="ring"
      data-coming={cell}
      style:animation-duration="{untrack(() => Math.max(0, at - now()))}ms"
    ></span>
    <Picture name="gem" size="34%" />
  </AtCell>
{/each}

<style>
  .ring {
    position: absolute;
    inset: 14%;
    border: calc(var(--cell) * 0.05) solid #2563c9;
    border-radius: 50%;
    animation: close linear;
  }

  @keyframes close {
    from {
      opacity: 0.3;
      transform: scale(1.6);
    }
  }
</style>
