<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import { homeText as t } from '../i18n/generated/home';
  import GemIcon from '../traps/GemIcon.svelte';
  import Avatar from '../ui/Avatar.svelte';
</script>

<!-- Half a word search, half a trap board. -->
<div class="card picture" aria-hidden="true">
  {#each t.pictureRows.split('\n') as letters, row (row)}
    {#each letters as letter, col (col)}
      <span class={['tile', { trap: letter === '!' }]} style:grid-area="{row + 1} / {col + 1}">
        {#if letter === '!'}<Flame size="55%" />
        {:else if letter === '*'}<GemIcon size="58%" />
        {:else if letter === '1'}<Avatar of={{ animal: 'cat', colour: 'blue' }} size="76%" />
        {:else if letter === '2'}<Avatar of={{ animal: 'bird', colour: 'orange' }} size="76%" />
        {:else}{letter.trim()}{/if}
      </span>
    {/each}
  {/each}
  <i style:grid-area="1 / 1 / 2 / 6" style:background="var(--green)"></i>
  <i style:grid-area="1 / 3 / 4 / 4" style:background="var(--magenta)"></i>
</div>

<style>
  .picture {
    display: grid;
    grid-template-columns: repeat(9, 1fr);
    gap: 4px;
    padding: 0.7rem;
    transform: rotate(-1.5deg);
  }

  .tile {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    border-radius: 0.5rem;
    background: var(--tile);
    font-size: 1.35rem;
    font-weight: 500;
  }

  .trap {
    background: var(--danger-soft);
    color: var(--danger);
  }

  i {
    margin: 3px;
    border-radius: 2rem;
    opacity: var(--tint);
  }
</style>
