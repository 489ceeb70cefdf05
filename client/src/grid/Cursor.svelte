<script lang="ts">
  import type { Cell } from '@gridhall/shared/grid/cell';
  import AtCell from './AtCell.svelte';

  /** One's own cursor, or with a name, a friend's. */
  interface Props {
    cell: Cell;
    colour?: string;
    name?: string;
    /** How many columns the grid has, so that the name can stay inside it. */
    cols?: number;
  }

  const { cell, colour = 'var(--action)', name, cols = Infinity }: Props = $props();
</script>

<AtCell {cell} glides={name !== undefined}>
  <span
    class="ring"
    style:border-color={colour}
    data-cursor={name}
    data-row={cell.row + 1}
    data-col={cell.col + 1}
  ></span>
  {#if name}{#key `${cell.row} ${cell.col}`}
      <bdi
        class={['name', { below: cell.row === 0, leftward: cell.col >= cols / 2 }]}
        style:background={colour}
      >
        {name}
      </bdi>
    {/key}{/if}
</AtCell>

<style>
  .ring {
    width: 100%;
    height: 100%;
    border: clamp(1.5px, var(--cell) * 0.06, 3px) solid;
    border-radius: 19%;
  }

  .name {
    position: absolute;
    bottom: 92%;
    left: 55%;
    padding: 0.05rem 0.45rem;
    border-radius: 0.4rem;
    color: #fff;
    font-size: 0.72rem;
    white-space: nowrap;
    /* It lies over other letters, so it goes once its owner stops. That is no motion, so it holds for everyone. */
    animation: leave 3s step-end forwards !important;
  }

  @keyframes leave {
    to {
      visibility: hidden;
    }
  }

  .below {
    top: 92%;
    bottom: auto;
  }

  .leftward {
    right: 55%;
    left: auto;
  }
</style>
