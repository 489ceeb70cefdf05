<script lang="ts">
  import { range } from '@gridhall/shared/core/lists';
  import Bird from '@lucide/svelte/icons/bird';
  import Cat from '@lucide/svelte/icons/cat';
  import Flame from '@lucide/svelte/icons/flame';
  import type { Snippet } from 'svelte';
  import GemIcon from '../../../traps/GemIcon.svelte';

  /** Two rows of five cells, ten units each, caught at the moment that sums a mode up. */
  interface Props {
    traps?: readonly number[];
    gems: readonly number[];
    mist?: readonly number[];
    me: number;
    rival?: number;
    /** Paths and texts, drawn under the gems and tokens. */
    children: Snippet;
  }

  const { traps = [], gems, mist = [], me, rival, children }: Props = $props();
  const [COLS, ROWS] = [5, 2];

  function tintOf(cell: number): string {
    if (traps.includes(cell)) return 'danger-soft';
    if (mist.includes(cell)) return 'mist';
    return cell % 2 === 0 ? 'tile-alt' : 'tile';
  }

  function corner(cell: number, inset: number): { x: number; y: number } {
    return { x: (cell % COLS) * 10 + inset, y: Math.floor(cell / COLS) * 10 + inset };
  }
</script>

{#snippet token(cell: number, Animal: typeof Cat, colour: string)}
  {const { x, y } = $derived(corner(cell, 1))}
  <rect {x} {y} width="8" height="8" rx="4" fill="var(--{colour})" />
  <Animal {...corner(cell, 2.5)} size={5} color="#fff" />
{/snippet}

<svg class="picture" viewBox="0 0 {COLS * 10} {ROWS * 10}" aria-hidden="true">
  {#each range(COLS * ROWS) as cell (cell)}
    {const { x, y } = $derived(corner(cell, 0.4))}
    <rect {x} {y} width="9.2" height="9.2" rx="1.8" fill="var(--{tintOf(cell)})" />
  {/each}
  {#each traps as cell (cell)}<Flame {...corner(cell, 2.2)} size={5.6} color="var(--danger)" />{/each}
  <g>{@render children()}</g>
  {#each gems as cell (cell)}<GemIcon {...corner(cell, 1.8)} size={6.4} />{/each}
  {@render token(me, Cat, 'blue')}
  {#if rival !== undefined}{@render token(rival, Bird, 'orange')}{/if}
</svg>

<style>
  .picture {
    display: block;
    width: 100%;
  }

  g > :global(path) {
    fill: none;
    opacity: calc(var(--tint) + 0.35);
    stroke: var(--blue);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.2;
  }

  g > :global(.rival) {
    stroke: var(--orange);
  }

  g > :global(.dotted) {
    stroke-dasharray: 0.2 2.2;
  }

  g > :global(text) {
    fill: var(--danger);
    font-size: 5.5px;
    font-weight: 700;
    text-anchor: middle;
  }

  g > :global(.code) {
    fill: var(--ink);
    font-family: ui-monospace, monospace;
    font-size: 5px;
  }
</style>
