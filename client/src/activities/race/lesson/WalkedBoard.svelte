<script lang="ts">
  import { itemAt } from '@gridhall/shared/core/lists';
  import { cellAt } from '@gridhall/shared/grid/cell';
  import type { ParadedBoard } from '@gridhall/shared/activities/summary';
  import { COLOURS } from '@gridhall/shared/room/profile';
  import { cellsOfRoute, cellsWith } from '@gridhall/shared/traps/board';
  import AtCell from '../../../grid/AtCell.svelte';
  import { projectorText } from '../../../i18n/generated/pupils';
  import type { RoomState } from '../../../room/room-state.svelte';
  import Routes from '../../../traps/Routes.svelte';
  import TrapBoard from '../../../traps/TrapBoard.svelte';
  import Avatar from '../../../ui/Avatar.svelte';
  import { cssColour } from '../../../ui/colours';
  import { commonest } from './commonest';

  /** Turning by this much between tokens spreads any number evenly over a cell. */
  const GOLDEN_ANGLE = 2.39996;
  /** So few that each token can take more of its cell. */
  const FEW_TOKENS = 4;

  /** A board with everyone on it some steps along their route. */
  const { room, plan, steps }: { room: RoomState; plan: ParadedBoard; steps: number } = $props();
  const { board } = $derived(plan);
  const common = $derived(commonest(plan.routes));
  const routes = $derived(common ?? plan.routes);
  const items = $derived(cellsWith(board, 'item'));
  const isRoomy = $derived(routes.length <= FEW_TOKENS);
  const walked = $derived(
    routes.map((one, index) => ({
      ...one,
      route: one.route.slice(0, steps),
      colour: cssColour(common ? itemAt(COLOURS, index) : room.member(one.member).colour),
    })),
  );

  function offset(index: number): string {
    const reach = isRoomy ? 35 : 85;
    const radius = routes.length > 1 ? reach * Math.sqrt((index + 0.5) / routes.length) : 0;
    return `translate(${Math.cos(index * GOLDEN_ANGLE) * radius}%, ${Math.sin(index * GOLDEN_ANGLE) * radius}%)`;
  }
</script>

<TrapBoard {board} {items} label={projectorText.plans} largestCell={200}>
  {#snippet under()}<Routes {board} routes={walked} />{/snippet}
  {#each walked as { member, start, route, colour }, index (member)}
    <AtCell cell={cellAt(board.size, itemAt(cellsOfRoute(board, start, route), route.length))} glides>
      <span class={{ roomy: isRoomy || common }} style:transform={offset(index)}>
        {#if common}<b style:background={colour} data-count>{common[index]?.count}</b>{:else}<Avatar
            of={room.member(member)}
            size="100%"
          />{/if}
      </span>
    </AtCell>
  {/each}
</TrapBoard>

<style>
  b {
    display: grid;
    place-items: center;
    height: 100%;
    border-radius: 50%;
    color: #fff;
    font-size: calc(var(--cell) * 0.26);
  }

  span {
    width: 36%;
    height: 36%;
  }

  .roomy {
    width: 70%;
    height: 70%;
  }
</style>
