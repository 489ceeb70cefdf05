<script lang="ts">
  import type { Cursor as Place } from '@gridhall/shared/activities/crossword/commands';
  import type { CourseView } from '@gridhall/shared/activities/crossword/view-types';
  import { itemAt } from '@gridhall/shared/core/lists';
  import { cellAt, indexOf } from '@gridhall/shared/grid/cell';
  import { shownLetter } from '@gridhall/shared/letters/letters';
  import AtCell from '../../grid/AtCell.svelte';
  import CellNumbers from '../../grid/CellNumbers.svelte';
  import Cursor from '../../grid/Cursor.svelte';
  import Grid from '../../grid/Grid.svelte';
  import { crosswordText as t } from '../../i18n/generated/crossword';
  import Avatar from '../../ui/Avatar.svelte';
  import { cssColour } from '../../ui/colours';
  import type { CrosswordGame } from './game.svelte';
  import type { Pencil } from './pencil.svelte';

  /** With no pencil, it is only looked at. */
  interface Props {
    game: CrosswordGame;
    course: CourseView;
    pencil?: Pencil | undefined;
    /** Hands the keyboard to the text box. */
    ontype?: () => void;
  }

  /** A square must hold a number as well as a letter. */
  const LEGIBLE_CELL = 21;

  const { game, course, pencil, ontype }: Props = $props();
  const { size, list } = $derived(course);
  const { room, sheet } = $derived(game);
  const squares = $derived(new Set(list.flatMap(({ cells }) => cells)));
  const numbers = $derived(new Map(list.map(({ cells, number }) => [itemAt(cells, 0), number])));
  const isLeftwards = $derived(list.some(({ cells }) => itemAt(cells, 0) > itemAt(cells, 1)));
  const foundColours = $derived(
    new Map(
      game.finds
        .toReversed()
        .flatMap((find) =>
          itemAt(list, find.word).cells.map((cell) => [
            cell,
            game.showsFinders ? game.colourOf(find) : 'var(--green)',
          ]),
        ),
    ),
  );
  const wrongCells = $derived(new Set(list.flatMap(({ cells }, word) => (game.isWrong(word) ? cells : []))));
  const friends = $derived(
    pencil
      ? room.presence
          .map(({ member, value }) => ({ member, ...(value as Place) }))
          .filter(({ cell }) => squares.has(cell))
      : [],
  );
  let grid: Grid;

  export function showCursor(): void {
    if (pencil) grid.centreOn(cellAt(size, pencil.cursor.cell));
  }

  function writerColour(cell: number): string | undefined {
    const written =
      game.table.settings.mode === 'together' && game.hasCompany ? sheet.letters[cell] : undefined;
    return written && cssColour(game.cast(written.by).look.colour);
  }

  function isMistaken(cell: number): boolean {
    return !(cell in sheet.solved) && sheet.letters[cell]?.verdict === 'wrong';
  }

  function kind(cell: number): string | undefined {
    const isMissed = game.table.key !== null && !foundColours.has(cell);
    return isMissed || (!game.isFixed(cell) && (wrongCells.has(cell) || isMistaken(cell)))
      ? 'trap'
      : undefined;
  }

  function describe(cell: number): string | undefined {
    if (!squares.has(cell)) return t.noSquare;
    return game.letterAt(cell) ? undefined : t.blank;
  }

  function onkeydown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (!ctrlKey && !metaKey && !['Tab', 'Shift', 'Escape'].includes(key)) ontype?.();
  }
</script>

<Grid
  bind:this={grid}
  {size}
  label={t.grid}
  look="plain"
  largestCell={80}
  legibleCell={pencil ? LEGIBLE_CELL : 0}
  lookAhead={3}
  cursor={pencil ? cellAt(size, pencil.cursor.cell) : null}
  text={(cell) => shownLetter(game.letterAt(cell), course)}
  ontap={(cell) => pencil?.tap(indexOf(size, cell))}
  {kind}
  {describe}
  {onkeydown}
>
  {#snippet under()}
    {#each squares as cell (cell)}
      {const { row, col } = $derived(cellAt(size, cell))}
      {const colour = $derived(foundColours.get(cell) ?? writerColour(cell))}
      {const isChosen = $derived(pencil?.clue.cells.includes(cell))}
      <g transform="translate({col} {row})" data-square={cell} data-chosen={isChosen || undefined}>
        <rect class="square" width="1" height="1" />
        {#if isChosen}<rect width="1" height="1" fill="var(--gold)" fill-opacity="0.4" />{/if}
        {#if colour}
          <rect
            class={['tint', { found: foundColours.has(cell) }]}
            x="0.09"
            y="0.09"
            width="0.82"
            height="0.82"
            rx="0.12"
            fill={colour}
          />
        {/if}
        {#if isMistaken(cell)}<path class="wrong" d="M0.15 0.85L0.85 0.15" />{/if}
        {#if sheet.letters[cell]?.verdict === 'revealed'}<path
            d="M1 0.72V1H0.72Z"
            fill="var(--gold-ink)"
          />{/if}
      </g>
    {/each}
    <CellNumbers {numbers} cols={size.cols} {isLeftwards} />
  {/snippet}
  {#snippet over()}
    {#each friends as { member, cell } (member)}
      <Cursor cell={cellAt(size, cell)} colour={cssColour(room.member(member).colour)} name="" />
      <!-- A name would hide the letters round it. -->
      <AtCell cell={cellAt(size, cell)} glides>
        <span class="friend"><Avatar of={room.member(member)} size="calc(var(--cell) * 0.46)" /></span>
      </AtCell>
    {/each}
    {#if pencil}<Cursor cell={cellAt(size, pencil.cursor.cell)} colour="var(--ink)" />{/if}
  {/snippet}
</Grid>

<style>
  .friend {
    display: grid;
    transform: translate(100%, -100%);
  }

  .square {
    fill: var(--tile);
    stroke: var(--muted);
    stroke-width: 0.035;
  }

  .tint {
    fill-opacity: 0.2;
  }

  .found {
    fill-opacity: var(--tint);
    animation: found 450ms;
  }

  .wrong {
    stroke: var(--danger);
    stroke-width: 0.06;
  }

  @keyframes found {
    from {
      fill-opacity: 1;
    }
  }
</style>
