<script lang="ts">
  import { DIRECTIONS, type Direction } from '@gridhall/shared/grid/direction';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';

  const { direction, size = 18 }: { direction: Direction; size?: number | string } = $props();
</script>

<ArrowUp {size} style="transform: rotate({DIRECTIONS.indexOf(direction) * 45}deg)" />
