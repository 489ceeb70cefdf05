<script lang="ts">
  import { OFFSETS, type Placement } from '@gridhall/shared/grid/direction';

  /** A rounded band along a line of cells, for a grid's `under`. */
  interface Props {
    placement: Placement;
    length: number;
    colour: string;
    look?: 'tint' | 'chosen' | 'outline';
  }

  const RADIUS = 0.39;

  const { placement, length, colour, look = 'tint' }: Props = $props();
  const { row: down, col: across } = $derived(OFFSETS[placement.direction]);
  const start = $derived(`${placement.col + 0.5} ${placement.row + 0.5}`);
</script>

<!-- A thick line, since a hundred turned rectangles would slow every frame. -->
{#if look !== 'outline'}
  <path
    d="M{start}l{(length - 1) * across} {(length - 1) * down}"
    pathLength="1"
    stroke-width={2 * RADIUS}
    style:stroke={colour}
  />
{/if}
{#if look !== 'tint'}
  <rect
    class={look}
    style:color={colour}
    transform="translate({start}) rotate({(Math.atan2(down, across) * 180) / Math.PI})"
    x={-RADIUS}
    y={-RADIUS}
    width={(length - 1) * Math.hypot(down, across) + 2 * RADIUS}
    height={2 * RADIUS}
    rx={RADIUS}
  />
{/if}

<style>
  path {
    stroke-linecap: round;
    stroke-opacity: var(--tint);
    animation: sweep 240ms ease-out;
  }

  rect {
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.045;
  }

  .outline {
    stroke: currentColor;
    stroke-dasharray: 0.12 0.09;
    stroke-width: 0.05;
  }

  @keyframes sweep {
    from {
      stroke-dasharray: 0 2;
    }
    to {
      stroke-dasharray: 1 2;
    }
  }
</style>
