<script lang="ts">
  import { cellAt } from '@gridhall/shared/grid/cell';
  import { cellsWith, type Board } from '@gridhall/shared/traps/board';
  import { preferences } from '../../device/preferences.svelte';
  import AtCell from '../../grid/AtCell.svelte';
  import Picture from '../../ui/Picture.svelte';

  /** The ghosts of the gems that a route has picked up, which show why it goes where it does. */
  const { board, left }: { board: Board; left: readonly number[] } = $props();
  const taken = $derived(cellsWith(board, 'item').filter((cell) => !left.includes(cell)));
</script>

{#each preferences.numbers ? [] : taken as cell (cell)}
  <AtCell cell={cellAt(board.size, cell)}>
    <span style:opacity="0.4" style:display="grid" style:width="46%"><Picture name="gem" size="100%" /></span>
  </AtCell>
{/each}
