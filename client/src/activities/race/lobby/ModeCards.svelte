<script lang="ts">
  import type { Mode } from '@gridhall/shared/activities/race/settings';
  import { raceText } from '../../../i18n/generated/race';
  import { lobbyText } from '../../../i18n/generated/raceLobby';
  import { modeOf, MODES } from '../modes/mode-of';
  import ModePicture from './ModePicture.svelte';

  const { value, disabled, onchange }: { value: Mode; disabled: boolean; onchange: (mode: Mode) => void } =
    $props();
  const id = $props.id();
</script>

<fieldset {disabled}>
  <legend class="for-readers">{lobbyText.mode}</legend>
  {#each MODES as mode (mode)}
    {const { name, blurb } = $derived(raceText.modes[mode])}
    <label class={['card', { chosen: mode === value }]}>
      <input
        class="covering"
        type="radio"
        name={id}
        aria-label={name}
        aria-describedby="{id}-{mode}"
        checked={mode === value}
        onchange={() => onchange(mode)}
      />
      <ModePicture scene={modeOf({ mode }).scene} isMoving={mode === value} />
      <strong>{name}</strong>
      <span id="{id}-{mode}" class="hint">{blurb}</span>
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }

  label {
    position: relative;
    padding: 0.5rem;
    border-radius: 0.9rem;
    transition: box-shadow 120ms;
  }

  .chosen {
    border-color: var(--action);
    box-shadow: 0 0 0 2px var(--action);
  }

  .chosen strong {
    color: var(--action);
  }

  input {
    z-index: 1;
    outline-offset: 3px;
  }

  input:enabled {
    cursor: pointer;
  }

  strong {
    display: block;
    margin-top: 0.3rem;
    font-weight: 600;
  }

  .hint {
    display: block;
    font-size: 0.78rem;
    line-height: 1.25;
  }

  @media (width >= 44rem) {
    fieldset {
      grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
      gap: 1rem;
    }

    label {
      padding: 0.8rem;
    }

    strong {
      margin-top: 0.6rem;
      font-size: 1.125rem;
    }

    .hint {
      font-size: 0.875rem;
    }
  }
</style>
