<script lang="ts">
  import { beatAt, revealOf } from '@gridhall/shared/activities/race/modes/ambush/reveal';
  import Banana from '../Banana.svelte';
  import type { ReplayMoment } from '../replay';

  /** One's own traps from the start, a rival's as it springs, and the rest at the end. */
  const { record, moment, cast }: ReplayMoment = $props();
  const { hidden, springs } = $derived(revealOf(record));
  const { step, sprung } = $derived(beatAt(record, moment));
  const isOver = $derived(record.runs.every(({ route }) => route.length < step));
</script>

{#each hidden as { member, traps } (member)}
  {#each traps as cell (cell)}
    {const hasSprung = $derived(
      springs.slice(0, sprung).some((one) => one.cell === cell && one.hiders.includes(member)),
    )}
    {#if hasSprung || isOver || cast(member).isMe}
      <Banana
        size={record.course.board.size}
        {cell}
        colour={cast(member).look.colour}
        state={hasSprung ? 'sprung' : 'own'}
      />
    {/if}
  {/each}
{/each}
