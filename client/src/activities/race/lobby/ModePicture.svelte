<script lang="ts">
  import { range } from '@gridhall/shared/core/lists';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { PictureName } from '../../../ui/generated/pictures';
  import Picture from '../../../ui/Picture.svelte';
  import type { Scene } from '../modes/mode';

  /** A mode's rule as a picture, ten units to a cell. While it `isMoving`, the tokens walk their routes. */
  const { scene, isMoving }: { scene: Scene; isMoving: boolean } = $props();
  const { gems, fires = [], bananas = [], mist = [], route, rival, texts = {} } = $derived(scene);
  const [COLS, ROWS] = [5, 2];
  const STEP_MS = 450;
  const REST_STEPS = 2;
  let step = $state(0);

  $effect(() => {
    if (!isMoving || prefersReducedMotion.current) return;
    const timer = setInterval(() => (step = (step + 1) % (route.length + REST_STEPS)), STEP_MS);
    return () => {
      clearInterval(timer);
      step = 0;
    };
  });

  function corner(cell: number, inset = 0): { x: number; y: number } {
    return { x: (cell % COLS) * 10 + inset, y: Math.floor(cell / COLS) * 10 + inset };
  }

  const reached = (cells: readonly number[] = []): number[] => cells.slice(0, step + 1);
</script>

{#snippet walker(cells: readonly number[], animal: PictureName, colour: string)}
  {const { x, y } = $derived(corner(reached(cells).at(-1) ?? 0))}
  <polyline
    points={cells.map((cell) => Object.values(corner(cell, 5)).join()).join(' ')}
    stroke="var(--{colour})"
  />
  <g style:transform="translate({x}px, {y}px)">
    <circle cx="5" cy="5" r="4.2" fill="var(--{colour})" />
    <Picture name={animal} x={2} y={2} size={6} />
  </g>
{/snippet}

<svg class="place-meadow" viewBox="0 0 {COLS * 10} {ROWS * 10}" aria-hidden="true">
  {#each range(COLS * ROWS) as cell (cell)}
    <rect
      {...corner(cell)}
      width="10.1"
      height="10.1"
      fill={mist.includes(cell) ? '#8790b0' : `var(--tile${cell % 2 ? '-alt' : ''})`}
    />
  {/each}
  {#each fires as cell (cell)}<Picture name="fire" {...corner(cell, 1.5)} size={7} />{/each}
  {#each gems.filter((cell) => !reached(route).includes(cell)) as cell (cell)}<Picture
      name="gem"
      {...corner(cell, 2)}
      size={6}
    />{/each}
  {#each bananas as cell (cell)}<Picture name="banana" {...corner(cell, 1.5)} size={7} />{/each}
  {#each Object.entries(texts) as [cell, text] (cell)}<text {...corner(Number(cell), 5)}>{text}</text>{/each}
  {@render walker(route, 'cat', 'blue')}
  {#if rival}{@render walker(rival, 'rabbit', 'orange')}{/if}
  {#each bananas.filter((cell) => reached(rival).includes(cell)) as cell (cell)}<Picture
      name="bang"
      {...corner(cell, 4)}
      size={6.5}
    />{/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 0.5rem;
  }

  g {
    transition: transform 250ms;
  }

  circle {
    stroke: #fff;
    stroke-width: 0.5;
  }

  polyline {
    fill: none;
    opacity: 0.6;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.2;
  }

  text {
    fill: #1f2433;
    font-size: 5px;
    font-weight: 700;
    dominant-baseline: central;
    text-anchor: middle;
  }
</style>
