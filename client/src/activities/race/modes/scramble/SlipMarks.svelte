<script lang="ts">
  import type { TricksDetail } from '@gridhall/shared/activities/race/modes/scramble/types';
  import Banana from '../Banana.svelte';
  import type { ReplayMoment } from '../replay';

  /** In a replay, each trap that was sprung shows for a while before and after. */
  const { record, moment, cast }: ReplayMoment = $props();
  const [BEFORE_MS, AFTER_MS] = [2000, 600];
  const slips = $derived((record.detail as TricksDetail | undefined)?.slips ?? []);
</script>

{#each slips.filter(({ time }) => moment > time - BEFORE_MS && moment < time + AFTER_MS) as slip (slip)}
  <Banana
    size={record.course.board.size}
    cell={slip.cell}
    colour={cast(slip.by).look.colour}
    state={moment < slip.time ? 'own' : 'sprung'}
  />
{/each}
