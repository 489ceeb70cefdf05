<script lang="ts">
  import TakenGems from '../TakenGems.svelte';
  import type { WrittenPlay } from './written-play';

  const { play }: { play: WrittenPlay } = $props();
</script>

<TakenGems board={play.course.board} left={play.itemsAt().items} />
