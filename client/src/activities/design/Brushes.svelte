<script lang="ts">
  import { cellsWith } from '@gridhall/shared/traps/board';
  import { SYMBOLS, type Paint } from '@gridhall/shared/traps/paint';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Start from '@lucide/svelte/icons/circle-dot';
  import { designText as t } from '../../i18n/generated/design';
  import Picture from '../../ui/Picture.svelte';
  import type { Easel } from './easel.svelte';

  const PAINTS: readonly Paint[] = ['item', 'trap', 'wall', 'start', 'empty'];
  const PICTURES = { item: 'gem', trap: 'fire', wall: 'rock' } as const;

  const { easel, isNarrow }: { easel: Easel; isNarrow: boolean } = $props();
  const name = $props.id();
  const { board } = $derived(easel.course);

  function countOf(paint: Paint): number | null {
    if (paint === 'empty') return null;
    return (paint === 'start' ? board.starts : cellsWith(board, paint)).length;
  }
</script>

<fieldset>
  <legend class={{ 'for-readers': isNarrow }}>{t.brush}</legend>
  <div class={['brushes', { narrow: isNarrow }]}>
    {#each PAINTS as paint (paint)}
      <label class={{ chosen: easel.brush === paint }}>
        <input class="covering" type="radio" {name} value={paint} bind:group={easel.brush} />
        <span class="swatch {paint}" aria-hidden="true">
          {#if easel.showsNumbers}{SYMBOLS[paint]}{:else if paint === 'start'}<Start
              size={22}
            />{:else if paint === 'empty'}<Eraser size={22} />{:else}<Picture
              name={PICTURES[paint]}
              size={26}
            />{/if}
        </span>
        <span class="name">
          {t.paints[paint]}
          {#if !isNarrow}<span class="hint">{t.effects[paint]}</span>{/if}
        </span>
        {#if !isNarrow}<span class="hint">{countOf(paint)}</span>{/if}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 0.5rem;
  }

  .brushes {
    display: grid;
    gap: 0.2rem;
  }

  label {
    position: relative;
    display: flex;
    gap: 0.7rem;
    align-items: center;
    padding-block: 0.35rem;
    padding-inline: 0.4rem 0.7rem;
    border: 2px solid transparent;
    border-radius: 0.85rem;
  }

  .chosen {
    border-color: var(--action);
    background: var(--action-soft);
  }

  .name {
    display: grid;
    flex: 1;
    font-weight: 500;
    line-height: 1.2;
  }

  .swatch {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.4rem;
    height: 2.4rem;
    border-radius: 0.55rem;
    background: var(--tile-alt);
    color: var(--muted);
    font-family: ui-monospace, monospace;
    font-weight: 700;
  }

  .start {
    background: var(--good-soft);
    color: var(--good);
  }

  .narrow {
    grid-template-columns: repeat(5, minmax(min-content, 1fr));
  }

  .narrow label {
    flex-direction: column;
    gap: 0.15rem;
    padding: 0.25rem 0;
    font-size: clamp(0.6875rem, 3.6vw, 0.8125rem);
  }
</style>
