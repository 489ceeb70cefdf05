<script lang="ts">
  import { cellAt, type Size } from '@gridhall/shared/grid/cell';
  import type { Colour } from '@gridhall/shared/room/profile';
  import AtCell from '../../../grid/AtCell.svelte';
  import { cssColour } from '../../../ui/colours';
  import Picture from '../../../ui/Picture.svelte';

  /** A trap that a racer has laid, ringed in their colour. One that has `faded` is a rival's. */
  interface Props {
    size: Size;
    cell: number;
    colour: Colour;
    state: 'own' | 'faded' | 'sprung';
    /** A token would hide it, so it stands in a corner of the cell. */
    isUnderfoot?: boolean;
  }

  const { size, cell, colour, state, isUnderfoot = false }: Props = $props();
</script>

<AtCell cell={cellAt(size, cell)} raised={isUnderfoot}>
  <span
    class={[state, { underfoot: isUnderfoot }]}
    style:border-color={cssColour(colour)}
    data-trap={cell}
    data-state={state}
  >
    <Picture name="banana" size="78%" />
  </span>
  {#if state === 'sprung'}<i><Picture name="bang" size="100%" /></i>{/if}
</AtCell>

<style>
  span,
  i {
    grid-area: 1 / 1;
    display: grid;
    place-items: center;
  }

  span {
    width: 86%;
    height: 86%;
    border: max(2px, var(--cell) * 0.05) dashed;
    border-radius: 50%;
    background: rgb(255 255 255 / 0.55);
    transition:
      opacity 500ms,
      transform 200ms;
    animation: land 300ms cubic-bezier(0.3, 1.6, 0.6, 1);
  }

  .faded {
    opacity: 0.4;
    transform: scale(0.55);
  }

  .underfoot {
    transform: translate(-34%, 34%) scale(0.6);
  }

  .sprung {
    border-style: solid;
  }

  i {
    place-self: start end;
    width: 48%;
    height: 48%;
    animation: land 300ms cubic-bezier(0.3, 1.6, 0.6, 1);
  }

  @keyframes land {
    from {
      opacity: 0;
      transform: scale(2.2);
    }
  }
</style>
