<script lang="ts">
  import type { Size } from '@gridhall/shared/grid/cell';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { flushSync, type Snippet } from 'svelte';
  import { common } from '../i18n/generated/frame';
  import { panAtEdge } from './edge-pan';
  import { watchPinch } from './gesture';

  /** Makes a grid as large as its place allows; and where that is too small to touch, lets it zoom and pan. */
  interface Props {
    size: Size;
    /** Pixels to leave above and to the left. */
    margin: number;
    largestCell: number;
    /** Down to this, seeing the whole grid beats having larger cells. */
    legibleCell: number;
    children: Snippet<[cellSize: number]>;
  }

  const COMFORTABLE_CELL = 24;
  const ZOOMED_CELL = 56;
  const ZOOM_STEP = 1.4;

  const { size, margin, largestCell, legibleCell, children }: Props = $props();
  let width = $state(0);
  let height = $state(0);
  let chosen = $state<number | null>(null);
  let scroller: HTMLElement;

  const fitting = $derived(
    Math.max(1, Math.min((width - margin) / size.cols, (height - margin) / size.rows, largestCell)),
  );
  const canZoom = $derived(width > 0 && fitting < COMFORTABLE_CELL);
  const wanted = $derived(chosen ?? (fitting < legibleCell ? COMFORTABLE_CELL : fitting));
  const cellSize = $derived(canZoom ? Math.max(fitting, Math.min(wanted, ZOOMED_CELL)) : Math.floor(fitting));

  export function offersZoom(): boolean {
    return canZoom;
  }

  /** Scales the grid, and slides it so that what was under `from` is under `to`. */
  function zoom(scale: number, from: DOMPoint, to = from): void {
    const content = scroller.firstElementChild;
    if (!canZoom || !content) return;
    const before = content.getBoundingClientRect();
    flushSync(() => (chosen = cellSize * scale));
    const after = content.getBoundingClientRect();
    scroller.scrollBy(
      after.left + ((from.x - before.left) * after.width) / before.width - to.x,
      after.top + ((from.y - before.top) * after.height) / before.height - to.y,
    );
  }

  export function followToEdge(
    down: PointerEvent,
    onPan: (pointer: PointerEvent) => void,
  ): ReturnType<typeof panAtEdge> {
    return panAtEdge(scroller, down, onPan);
  }

  /** Pans until a cell is in sight, with as many of the cells `around` it as there is room for. */
  export function reveal(cell: HTMLElement | null, around: number): void {
    if (!cell || cellSize <= fitting) return;
    const [inner, outer] = [cell.getBoundingClientRect(), scroller.getBoundingClientRect()];
    const beyond = (start: number, room: number): number => {
      const spare = Math.min(around * inner.width, (room - margin - inner.width) / 2);
      return Math.min(0, start - margin - spare) + Math.max(0, start + inner.width + spare - room);
    };
    scroller.scrollBy(
      beyond(inner.left - outer.left, scroller.clientWidth),
      beyond(inner.top - outer.top, scroller.clientHeight),
    );
  }

  function zoomOnCentre(scale: number): void {
    const box = scroller.getBoundingClientRect();
    zoom(scale, new DOMPoint(box.left + box.width / 2, box.top + box.height / 2));
  }
</script>

<div
  class="place"
  style:aspect-ratio="{size.cols} / {size.rows}"
  style:max-height="{size.rows * largestCell + margin}px"
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  <div
    class={['scroller', { scrolls: cellSize > fitting }]}
    bind:this={scroller}
    {@attach (element) => watchPinch(element, zoom)}
  >
    {@render children(cellSize)}
  </div>
</div>
{#if canZoom}
  <div class="row zoom">
    <button
      class="button small icon"
      aria-label={common.zoomOut}
      disabled={cellSize <= fitting}
      onclick={() => zoomOnCentre(1 / ZOOM_STEP)}
    >
      <ZoomOut size={18} />
    </button>
    <button
      class="button small icon"
      aria-label={common.zoomIn}
      disabled={cellSize >= ZOOMED_CELL}
      onclick={() => zoomOnCentre(ZOOM_STEP)}
    >
      <ZoomIn size={18} />
    </button>
  </div>
{/if}

<style>
  /* A board doesn't mirror, and nor does its scrolling. */
  .place {
    direction: ltr;
    position: relative;
    flex: 0 1 auto;
    width: 100%;
    min-height: var(--least-grid-height, 10rem);
    isolation: isolate;
  }

  .scroller {
    position: absolute;
    inset: 0;
    display: flex;
    contain: size layout;
  }

  .scrolls {
    overflow: auto;
    scrollbar-width: thin;
  }

  .scroller > :global(*) {
    flex: none;
    margin: auto;
  }

  .zoom {
    justify-content: flex-end;
    margin-top: 0.25rem;
  }
</style>
