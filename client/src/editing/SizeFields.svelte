<script lang="ts">
  import type { Size } from '@gridhall/shared/grid/cell';
  import { editingText as t } from '../i18n/generated/frame';
  import NumberField from './NumberField.svelte';

  interface Props {
    size: Size;
    min: number;
    max: number;
    /** Gives only the side that changed. */
    onchange: (side: Partial<Size>) => void;
  }

  const { size, min, max, onchange }: Props = $props();
</script>

<div class="row">
  {#each ['rows', 'cols'] as const as side (side)}
    <NumberField
      label={t[side]}
      {min}
      {max}
      value={size[side]}
      onchange={(length) => onchange({ [side]: length })}
    />
  {/each}
</div>
