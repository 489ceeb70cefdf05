<script lang="ts">
  import type { Direction } from '@gridhall/shared/grid/direction';
  import { directionNames } from '../i18n/generated/frame';
  import { DIRECTIONS_BY_USE } from './direction-order';
  import DirectionArrow from './DirectionArrow.svelte';

  /** Chooses any of the eight directions, but never none. */
  const {
    label,
    value,
    onchange,
  }: { label: string; value: readonly Direction[]; onchange: (value: Direction[]) => void } = $props();

  function toggle(direction: Direction): void {
    const next = value.includes(direction)
      ? value.filter((other) => other !== direction)
      : [...value, direction];
    if (next.length > 0) onchange(next);
  }
</script>

<fieldset>
  <legend class="labelled">{label}</legend>
  <div>
    {#each DIRECTIONS_BY_USE as direction (direction)}
      {const name = $derived(directionNames[direction])}
      <button
        type="button"
        class="button"
        aria-label={name}
        title={name}
        aria-pressed={value.includes(direction)}
        onclick={() => toggle(direction)}
      >
        <DirectionArrow {direction} />
      </button>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 3px;
    margin-top: 0.3rem;
  }

  button {
    padding: 0;
  }

  button[aria-pressed='false'] {
    border-style: dashed;
    color: var(--muted);
  }
</style>
