<script lang="ts">
  import type { Cell } from '@gridhall/shared/grid/cell';
  import type { Snippet } from 'svelte';

  /** Holds something over one cell, for a grid's `over`. */
  interface Props {
    cell: Cell;
    glides?: boolean;
    /** Keeps it on top of whatever else is on the cell. */
    raised?: boolean;
    children: Snippet;
  }

  const { cell, glides = false, raised = false, children }: Props = $props();
</script>

<div class={{ glides, raised }} style:transform="translate({cell.col * 100}%, {cell.row * 100}%)">
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: var(--cell);
    height: var(--cell);
  }

  .raised {
    z-index: 1;
  }

  .glides {
    transition: transform 130ms cubic-bezier(0.2, 0.7, 0.4, 1);
    will-change: transform;
  }
</style>
