<script lang="ts">
  import { range } from '@gridhall/shared/core/lists';
  import { indexOf, isInside, isSameCell, rowsOf, type Cell, type Size } from '@gridhall/shared/grid/cell';
  import type { Snippet } from 'svelte';
  import { steady } from '../ui/steady';
  import { cellUnder, followPointer, preventFlings, type Gesture, type Point } from './gesture';
  import { cursorAfterKey } from './keys';
  import Zoomer from './Zoomer.svelte';

  /** The one grid. It knows no rules: it is told what to show, and reports what was pressed. */
  interface Props {
    size: Size;
    label: string;
    /** The id of the text that says how to use it. */
    help?: string;
    look?: 'tiles' | 'checkered' | 'turf' | 'plain';
    /** Numbers the rows and columns, starting from this. */
    origin?: number | null;
    largestCell?: number;
    /** If cells would be smaller than this, the grid starts zoomed in. */
    legibleCell?: number;
    cursor?: Cell | null;
    /** How many cells round the cursor a zoomed grid keeps in sight. */
    lookAhead?: number;
    /** Whether a drag to the edge of a zoomed grid pans it. */
    pansAtEdge?: boolean;
    /** Whether a finger on the grid draws, rather than scrolls the page. */
    captures?: boolean;
    /** A cell's text, or else its content. */
    text?: (index: number) => string;
    content?: Snippet<[index: number]>;
    /** What a screen reader says of a cell, where its text isn't enough. */
    describe?: (index: number) => string | undefined;
    /** A cell's classes: `hole`, `faint`, `grip`, `trap`, `wall` or `mist`. */
    kind?: (index: number) => string | undefined;
    /** SVG under the letters, in units of one cell. */
    under?: Snippet;
    /** HTML over the letters. `--cell` is the size of one. */
    over?: Snippet;
    oncursor?: (cell: Cell) => void;
    /** Comes before the grid's own keys, and stops them by preventing the default. */
    onkeydown?: (event: KeyboardEvent) => void;
    onpress?: (point: Point) => Gesture<Point> | null;
    /** A press that lifted where it began, or a screen reader's activation. */
    ontap?: (cell: Cell) => void;
  }

  interface Face {
    readonly kind: string | undefined;
    readonly label: string | undefined;
    readonly text: string | undefined;
  }

  const RULER = 22;

  // prettier-ignore
  const {
    size, label, help, look = 'tiles', origin = null, largestCell = 72, cursor = null, captures = false,
    legibleCell = 15, lookAhead = 0, pansAtEdge = false,
    text, content, describe, kind, under, over, oncursor, onkeydown, onpress, ontap,
  }: Props = $props();
  const id = $props.id();
  const rows = $derived(size.rows);
  const cols = $derived(size.cols);
  const cursorId = $derived(cursor && isInside(size, cursor) ? `${id}-${indexOf(size, cursor)}` : undefined);
  const steadyRows: ((faces: Face[]) => Face[])[] = [];
  // Worked out in one place, so that a change wakes only the rows that it alters, and not 2,500 cells.
  const faces = $derived.by(() => {
    const [kindAt, labelAt, textAt] = [kind, describe, text];
    const faceAt = (index: number): Face => ({
      kind: kindAt?.(index),
      label: labelAt?.(index),
      text: textAt?.(index),
    });
    return rowsOf({ rows, cols }, range(rows * cols).map(faceAt)).map((row, index) =>
      (steadyRows[index] ??= steady())(row),
    );
  });
  let grid: HTMLElement;
  let zoomer = $state<Zoomer>();
  let isPointerClick = false;
  /** Whether the last press began where a stroke doesn't scroll. */
  let isGripped = false;

  // A zoomed grid pans to its cursor, however that was moved. The page itself stays put.
  $effect(() => {
    if (!cursorId) return;
    // With the next frame, since measuring now would lay the page out twice.
    const frame = requestAnimationFrame(() => zoomer?.reveal(document.getElementById(cursorId), lookAhead));
    return () => cancelAnimationFrame(frame);
  });

  $effect(() => preventFlings(grid, () => isGripped));

  export function focus(): void {
    grid.focus({ preventScroll: true });
  }

  export function offersZoom(): boolean {
    return zoomer?.offersZoom() ?? false;
  }

  export function centreOn(cell: Cell): void {
    zoomer?.reveal(document.getElementById(`${id}-${indexOf(size, cell)}`), Infinity);
  }

  export function pointAt({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = grid.getBoundingClientRect();
    return { row: ((clientY - top) / height) * rows, col: ((clientX - left) / width) * cols };
  }

  function onKey(event: KeyboardEvent): void {
    onkeydown?.(event);
    const next = cursor && oncursor && !event.defaultPrevented && cursorAfterKey(size, cursor, event);
    if (!next) return;
    event.preventDefault();
    oncursor(next);
  }

  function onPointerDown(down: PointerEvent): void {
    const start = cellUnder(pointAt(down));
    isGripped = captures || (down.target as Element).closest('.grip') !== null;
    if (!down.isPrimary || down.button !== 0 || !isInside(size, start)) return;
    isPointerClick = true;
    const gesture = onpress?.(pointAt(down));
    let hasLeft = false;
    const moveTo = (event: PointerEvent): void => {
      // A round can end under a finger, and take its grid away.
      if (!grid?.isConnected) return;
      hasLeft ||= !isSameCell(cellUnder(pointAt(event)), start);
      gesture?.move?.(pointAt(event));
    };
    const panning = pansAtEdge && gesture ? zoomer?.followToEdge(down, moveTo) : null;
    followPointer(down, {
      move(event) {
        panning?.move(event);
        moveTo(event);
      },
      end(event) {
        panning?.stop();
        if (!grid?.isConnected) return;
        gesture?.end?.(pointAt(event));
        if (!hasLeft) ontap?.(start);
      },
      cancel() {
        panning?.stop();
        gesture?.cancel?.();
      },
    });
  }

  function onClick({ target }: MouseEvent): void {
    const { row, col } = (target as HTMLElement).closest<HTMLElement>('[role=gridcell]')?.dataset ?? {};
    if (!isPointerClick && row && col) ontap?.({ row: Number(row) - 1, col: Number(col) - 1 });
    isPointerClick = false;
  }
</script>

{#snippet ruler(side: string, length: number, cellSize: number)}
  <div class="ruler {side}" aria-hidden="true">
    {#each range(length) as step (step)}
      <span>{cellSize >= 16 || (step + 1) % 5 === 0 ? step + (origin ?? 0) : ''}</span>
    {/each}
  </div>
{/snippet}

<Zoomer bind:this={zoomer} {size} {largestCell} {legibleCell} margin={origin === null ? 0 : RULER}>
  {#snippet children(cellSize)}
    <div class="sheet {look}" style:--cell="{cellSize}px" style:--ruler="{origin === null ? 0 : RULER}px">
      {#if origin !== null}
        {@render ruler('top', cols, cellSize)}
        {@render ruler('side', rows, cellSize)}
      {/if}
      <div class="layers">
        <!-- Apart from the letters, so that `under` can lie between the two without a layer for each cell. -->
        {#if look !== 'plain'}
          <div class="floor" style:--cols={cols}>
            {#each faces as line, row (row)}
              {#each line as face, col (col)}<i class={[face.kind, { odd: (row + col) % 2 }]}></i>{/each}
            {/each}
          </div>
        {/if}
        <div
          bind:this={grid}
          class={['grid', { captures }]}
          role="grid"
          tabindex="0"
          aria-label={label}
          aria-describedby={help}
          aria-activedescendant={cursorId}
          onkeydown={onKey}
          onpointerdown={onPointerDown}
          onclick={onClick}
        >
          {#each faces as line, row (row)}
            <div role="row">
              {#each line as face, col (col)}
                {const index = $derived(row * line.length + col)}
                <div
                  role="gridcell"
                  id="{id}-{index}"
                  class={face.kind}
                  data-row={row + 1}
                  data-col={col + 1}
                  aria-label={face.label}
                >
                  <span>
                    {#if face.text === undefined}{@render content?.(index)}{:else}{face.text}{/if}
                  </span>
                </div>
              {/each}
            </div>
          {/each}
        </div>
        <svg class="under" viewBox="0 0 {cols} {rows}" aria-hidden="true">{@render under?.()}</svg>
        <div class="over" aria-hidden="true">{@render over?.()}</div>
      </div>
    </div>
  {/snippet}
</Zoomer>

<style>
  .sheet {
    display: grid;
    grid-template: var(--ruler) auto / var(--ruler) auto;
    -webkit-user-select: none;
    user-select: none;
  }

  .ruler {
    position: sticky;
    z-index: 5;
    display: flex;
    background: var(--card);
    color: var(--muted);
    font-size: min(0.75rem, max(0.6rem, var(--cell) * 0.42));
  }

  .ruler span {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 0;
    line-height: 0;
  }

  .top {
    top: 0;
    grid-area: 1 / 2;
    width: 0;
    min-width: 100%;
  }

  .side {
    left: 0;
    flex-direction: column;
    grid-area: 2 / 1;
  }

  .layers {
    position: relative;
    grid-area: 2 / 2;
  }

  .grid {
    position: relative;
    z-index: 2;
    border-radius: 0.5rem;
    font-size: calc((var(--cell) * 0.4 + min(4px, var(--cell) * 0.25)) * var(--letter-scale, 1));
    font-weight: 500;
    line-height: 1;
    /* Inside, since the rulers would cover it. */
    outline-offset: -2px;
    outline-width: 2px;
    touch-action: manipulation;
    direction: ltr;
  }

  .captures,
  .grid :global(.grip) {
    touch-action: none;
  }

  [role='row'] {
    display: flex;
  }

  [role='gridcell'] {
    width: var(--cell);
    height: var(--cell);
    padding: calc(var(--cell) * 0.035);
  }

  [role='gridcell'] > span {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 100%;
    white-space: nowrap;
  }

  .grid :global(.grip) {
    cursor: grab;
  }

  .grid :global(.faint) {
    color: var(--muted);
    font-weight: 400;
  }

  .grid :global(.trap) {
    color: var(--danger);
  }

  .grid :global(.wall) {
    color: var(--card);
  }

  .floor,
  .under,
  .over {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  .floor {
    z-index: 0;
    display: grid;
    grid-template-columns: repeat(var(--cols), 1fr);
  }

  i {
    padding: calc(var(--cell) * 0.035);
    border-radius: 19%;
    background-color: var(--tile);
    background-clip: content-box;
  }

  .checkered .odd {
    --tile: var(--tile-alt);
  }

  .floor :global(.hole) {
    background-color: transparent;
  }

  .floor :global(.trap) {
    background-color: var(--danger-soft);
  }

  .floor :global(.mist) {
    background-color: var(--mist);
  }

  .floor :global(.wall) {
    background-color: var(--muted);
  }

  /* One stretch of ground, on which pictures stand. */
  .turf .floor {
    border-radius: 0.7rem;
    box-shadow: 0 5px 0 var(--verge);
    overflow: hidden;
  }

  .turf .floor i {
    padding: 0;
    border-radius: 0;
    background-color: var(--tile);
  }

  .turf .floor .odd {
    background-color: var(--tile-alt);
  }

  .turf .floor :global(i.mist) {
    background-image: linear-gradient(rgb(112 122 158 / 0.8), rgb(150 160 190 / 0.8));
    box-shadow: inset 0 0 0 1px rgb(255 255 255 / 0.18);
  }

  .under {
    z-index: 1;
  }

  .over {
    z-index: 3;
    contain: size layout;
  }
</style>
