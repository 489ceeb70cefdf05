<script lang="ts">
  import TakenGems from '../../TakenGems.svelte';
  import type { PlanPlay } from './play';

  const { play }: { play: PlanPlay } = $props();
</script>

<TakenGems board={play.course.board} left={play.itemsAt().items} />
