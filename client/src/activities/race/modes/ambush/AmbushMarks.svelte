<script lang="ts">
  import { cellAt } from '@gridhall/shared/grid/cell';
  import Cursor from '../../../../grid/Cursor.svelte';
  import { cssColour } from '../../../../ui/colours';
  import Banana from '../Banana.svelte';
  import PlanMarks from '../PlanMarks.svelte';
  import type { AmbushPlay } from './play.svelte';

  const { play }: { play: AmbushPlay } = $props();
  const { size } = $derived(play.course.board);
  const { colour } = $derived(play.runner.room.me);
</script>

<PlanMarks {play} />
{#each play.traps as cell (cell)}<Banana
    {size}
    {cell}
    {colour}
    state="own"
    isUnderfoot={cell === play.at()}
  />{/each}
{#if play.aim !== null}<Cursor
    cell={cellAt(size, play.aim)}
    colour={cssColour(colour)}
    cols={size.cols}
  />{/if}
