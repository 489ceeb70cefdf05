<script lang="ts">
  import { isInside, isSameCell, type Size } from '@gridhall/shared/grid/cell';
  import { cellsAlong, OFFSETS } from '@gridhall/shared/grid/direction';
  import { shownLetter } from '@gridhall/shared/letters/letters';
  import type { Settings } from '@gridhall/shared/wordsearch/draft';
  import AtCell from '../../grid/AtCell.svelte';
  import Capsule from '../../grid/Capsule.svelte';
  import type { Ghost } from './pen.svelte';

  interface Props {
    ghost: Ghost;
    settings: Settings;
    /** For when it fits. */
    colour: string;
    /** Set for a friend's ghost. */
    owner?: string;
  }

  const { ghost, settings, colour, owner }: Props = $props();
  const size: Size = $derived(settings.size);
  const { direction } = $derived(ghost.placement);
  const { length } = $derived(ghost.letters);
  const ink = $derived(ghost.misfit ? 'var(--danger)' : colour);
</script>

<!-- It moves as one piece, since this is redrawn at every frame of a drag. -->
<div class="ghost" data-ghost={owner ?? 'own'} data-fits={!ghost.misfit}>
  <AtCell cell={ghost.placement}>
    {#each cellsAlong(ghost.placement, length) as cell, step (step)}
      {const isClash = $derived(ghost.clashes.some((clash) => isSameCell(clash, cell)))}
      {const isShown = $derived(!isClash && isInside(size, cell))}
      <span
        class={{ clash: isClash, letter: isShown }}
        style:top="{100 * step * OFFSETS[direction].row}%"
        style:left="{100 * step * OFFSETS[direction].col}%"
        data-clash={isClash ? `${cell.row + 1},${cell.col + 1}` : undefined}
        style:color={owner ? 'var(--muted)' : ink}
      >
        {isShown ? shownLetter(ghost.letters[step] ?? '', settings) : ''}
      </span>
    {/each}
    <svg viewBox="0 0 1 1">
      <Capsule placement={{ row: 0, col: 0, direction }} {length} colour={ink} look="outline" />
    </svg>
  </AtCell>
</div>

<style>
  .ghost,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .ghost {
    contain: paint;
  }

  svg {
    overflow: visible;
  }

  span {
    position: absolute;
    margin: 12%;
    display: grid;
    place-items: center;
    width: 76%;
    height: 76%;
    border-radius: 50%;
  }

  .letter {
    background: var(--tile);
    font-size: calc(var(--cell) * 0.4 + 4px);
    line-height: 1;
  }

  .clash {
    border: 2px solid var(--danger);
    background: rgb(225 60 50 / 0.18);
  }
</style>
