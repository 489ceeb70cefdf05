<script lang="ts">
  import { allMarks, type Mark, type Picture, type PlayerSummary } from '@gridhall/shared/activities/summary';
  import { range } from '@gridhall/shared/core/lists';
  import { cellAt, indexOf, rowsOf } from '@gridhall/shared/grid/cell';
  import { cellsAlong, lastCell } from '@gridhall/shared/grid/direction';
  import { cellsOfRoute, cellsWith } from '@gridhall/shared/traps/board';
  import type { Letters } from '@gridhall/shared/wordsearch/draft';
  import Sprite from '../../ui/Picture.svelte';

  /** A table at a glance. It is a handful of SVG nodes and not a Grid, so that two hundred stay smooth. */
  interface Props {
    picture: Exclude<Picture, { kind: 'custom' }>;
    players: readonly PlayerSummary[];
    leftMarks: readonly Mark[];
    /** For a large one. A board then has its pictures. */
    showsLetters: boolean;
    /** For a grid that pupils fill in. It has squares, and only the letters of the words that they have solved. */
    isFilledIn?: boolean | undefined;
    colourOf: (member: number) => string;
  }

  const PICTURES = { item: 'gem', trap: 'fire', wall: 'rock' } as const;

  const { picture, players, leftMarks, showsLetters, isFilledIn = false, colourOf }: Props = $props();
  const size = $derived(picture.kind === 'letters' ? picture.size : picture.board.size);
  const centres = $derived(range(size.cols).map((col) => col + 0.5));

  function shownOf(cells: Letters): Letters {
    if (!isFilledIn) return cells;
    const solved = allMarks({ players, leftMarks }).flatMap((mark) => cellsAlong(mark, mark.length));
    const indexes = solved.map((cell) => indexOf(size, cell));
    return cells.map((letter, index) => (indexes.includes(index) ? letter : null));
  }

  /** One path for many cells, each drawn as the same shape from its top left corner. */
  function stamp(indexes: readonly number[], shape: string): string {
    return indexes.map((index) => `M${index % size.cols} ${Math.floor(index / size.cols)}${shape}`).join('');
  }

  function linesOf(marks: readonly Mark[]): string {
    const ends = marks.map((mark) => [mark, lastCell(mark, mark.length)]);
    return ends
      .map((cells) => `M${cells.map(({ row, col }) => `${col + 0.5} ${row + 0.5}`).join('L')}`)
      .join('');
  }

  function centre(index: number): string {
    const { row, col } = cellAt(size, index);
    return `${col + 0.5} ${row + 0.5}`;
  }
</script>

<svg viewBox="0 0 {size.cols} {size.rows}" aria-hidden="true">
  <rect width={size.cols} height={size.rows} rx={size.cols / 30} fill="var(--tile)" />
  {#if picture.kind === 'board'}
    {const { board } = $derived(picture)}
    {#if showsLetters}
      {#each board.tiles as tile, index (index)}
        {const { row, col } = $derived(cellAt(size, index))}
        {#if tile !== 'empty'}<Sprite name={PICTURES[tile]} x={col + 0.15} y={row + 0.15} size={0.7} />{/if}
      {/each}
    {:else}
      <path d={stamp(cellsWith(board, 'wall'), 'h1v1h-1z')} fill="var(--muted)" />
      <path d={stamp(cellsWith(board, 'trap'), 'm.5 .2l.32 .58h-.64z')} fill="var(--danger)" opacity="0.7" />
      <path d={stamp(cellsWith(board, 'item'), 'm.5 .16l.32 .34l-.32 .34l-.32-.34z')} fill="var(--blue)" />
    {/if}
    {#each players as { member, walk } (member)}
      {#if walk}
        <path
          class="route"
          d="M{cellsOfRoute(board, walk.start, walk.route).map(centre).join('L')}"
          stroke={colourOf(member)}
        />
        <path class="token" d="M{centre(walk.at)}h0" stroke={colourOf(member)} />
      {/if}
    {/each}
  {:else}
    {#if isFilledIn}
      {const squares = $derived(picture.cells.flatMap((letter, index) => (letter ? index : [])))}
      <path d={stamp(squares, 'h1v1h-1z')} fill="var(--card)" stroke="var(--edge)" stroke-width="0.04" />
    {/if}
    {#if leftMarks.length > 0}
      <path class={['words', { faint: showsLetters }]} d={linesOf(leftMarks)} stroke="var(--slate)" />
    {/if}
    {#each players as { member, marks } (member)}
      <path class={['words', { faint: showsLetters }]} d={linesOf(marks)} stroke={colourOf(member)} />
    {/each}
    {#each showsLetters ? rowsOf(size, shownOf(picture.cells)) : [] as letters, row (row)}
      <text y={row + 0.72}>
        {#each letters as letter, col (col)}{#if letter}<tspan x={centres[col]}>{letter}</tspan>{/if}{/each}
      </text>
    {/each}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 22rem;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .route {
    fill: none;
    stroke-width: 0.12;
  }

  .token {
    stroke-width: 0.62;
  }

  .words {
    opacity: 0.8;
    stroke-width: 0.75;
  }

  .faint {
    opacity: calc(var(--tint) + 0.06);
  }

  text {
    fill: var(--ink);
    font-size: 0.6px;
    font-weight: 500;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
</style>
