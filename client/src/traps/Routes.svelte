<script lang="ts" module>
  export interface DrawnRoute {
    readonly start: number;
    /** Moves, such as "DDRU". */
    readonly route: string;
    /** Any CSS colour. */
    readonly colour: string;
    readonly dashed?: boolean;
  }
</script>

<script lang="ts">
  import { cellAt } from '@gridhall/shared/grid/cell';
  import { cellsOfRoute, type Board } from '@gridhall/shared/traps/board';

  const { board, routes }: { board: Board; routes: readonly DrawnRoute[] } = $props();

  /** Each route has a lane of its own, so that equal ones don't hide each other. */
  function points({ start, route }: DrawnRoute, lane: number): string {
    const shift = 0.5 + (lane - (routes.length - 1) / 2) * Math.min(0.12, 0.6 / routes.length);
    const cells = cellsOfRoute(board, start, route).map((index) => cellAt(board.size, index));
    return cells.map(({ row, col }) => `${col + shift},${row + shift}`).join(' ');
  }
</script>

{#each routes as route, lane (lane)}
  <polyline
    class={{ dashed: route.dashed }}
    points={points(route, lane)}
    style:stroke={route.colour}
    data-route={route.route}
  />
{/each}

<style>
  polyline {
    fill: none;
    opacity: calc(var(--tint) + 0.3);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 0.12;
  }

  .dashed {
    opacity: 0.85;
    stroke-dasharray: 0.02 0.16;
  }
</style>
