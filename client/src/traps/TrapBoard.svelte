<script lang="ts">
  import { cellAt } from '@gridhall/shared/grid/cell';
  import type { Board } from '@gridhall/shared/traps/board';
  import Start from '@lucide/svelte/icons/circle-dot';
  import type { ComponentProps, Snippet } from 'svelte';
  import AtCell from '../grid/AtCell.svelte';
  import Grid from '../grid/Grid.svelte';
  import { trapBoardText as t } from '../i18n/generated/frame';
  import Picture from '../ui/Picture.svelte';
  import type { Place } from './places';

  interface Props extends Omit<ComponentProps<typeof Grid>, 'size' | 'text' | 'content' | 'over'> {
    board: Board;
    items: readonly number[];
    /** Shows the board as a program holds it: 0, 1 and -1, with indices from 0. */
    numbers?: boolean;
    /** With none, it lies on paper. */
    place?: Place;
    marksStarts?: boolean;
    /** Whether a cell could be hiding a trap. */
    isMisty?: (index: number) => boolean;
    /** Who stands on a cell, for a screen reader. */
    namesAt?: (index: number) => string[];
    /** Over the board and its items. */
    children?: Snippet;
  }

  const {
    board,
    items,
    numbers = false,
    place,
    marksStarts = true,
    isMisty,
    namesAt,
    children,
    ...rest
  }: Props = $props();
  const showsNumbers = $derived(numbers);
  let grid: Grid;

  export const focus = (): void => grid.focus();

  function obstacleAt(index: number): 'trap' | 'wall' | 'mist' | undefined {
    const tile = board.tiles[index];
    if (tile === 'trap' || tile === 'wall') return tile;
    return isMisty?.(index) ? 'mist' : undefined;
  }

  function numberAt(index: number): string {
    if (items.includes(index)) return '1';
    return { trap: '-1', wall: '#', mist: '?', empty: '0' }[obstacleAt(index) ?? 'empty'];
  }

  // Apart from the names, which change at every step that anyone takes.
  const grounds = $derived(
    board.tiles.map((_, index) => {
      const tile = t.tiles[items.includes(index) ? 'item' : (obstacleAt(index) ?? 'empty')];
      return showsNumbers ? `${tile}, ${numberAt(index)}` : tile;
    }),
  );

  function describe(index: number): string | undefined {
    const names = namesAt?.(index);
    return names?.length ? [...names, grounds[index]].join(', ') : grounds[index];
  }
</script>

<div class={['ground', place && !numbers && `place-${place}`]}>
  <Grid
    bind:this={grid}
    size={board.size}
    look={place && !numbers ? 'turf' : 'checkered'}
    origin={numbers ? 0 : null}
    largestCell={150}
    kind={obstacleAt}
    {describe}
    {...rest}
  >
    {#snippet content(index)}
      {#if numbers}
        <span class={['number', { one: items.includes(index) }]}>{numberAt(index)}</span>
      {:else if board.tiles[index] === 'trap'}
        <span class="pit"><Picture name="fire" size="74%" /></span>
      {:else if board.tiles[index] === 'wall'}
        <Picture name="rock" size="86%" />
      {:else if marksStarts && board.starts.includes(index)}
        <Start size="38%" opacity="0.45" />
      {/if}
    {/snippet}
    {#snippet over()}
      {#each numbers ? [] : items as index (index)}
        <AtCell cell={cellAt(board.size, index)}>
          <span class="item" data-item={index}>
            <Picture name="gem" size="100%" />
          </span>
        </AtCell>
      {/each}
      {@render children?.()}
    {/snippet}
  </Grid>
</div>

<style>
  .ground {
    display: contents;
  }

  .pit {
    display: grid;
    place-items: center;
    width: 88%;
    height: 88%;
    border-radius: 50%;
    background: #55261a;
  }

  .number {
    font-family: ui-monospace, monospace;
  }

  .one {
    color: var(--good);
    font-weight: 700;
  }

  .item {
    display: grid;
    width: 66%;
    height: 66%;
    filter: drop-shadow(0 1px 1px rgb(20 30 70 / 0.55));
    animation: appear 320ms cubic-bezier(0.3, 1.7, 0.6, 1);
  }

  @keyframes appear {
    from {
      transform: scale(0);
    }
  }
</style>
