<script lang="ts">
  import { SEPARATORS, type Separator } from '@gridhall/shared/formats/list/reading';
  import { listText as t } from '../i18n/generated/lists';

  const { value, onchange }: { value: Separator | undefined; onchange: (separator: Separator) => void } =
    $props();
</script>

<label class="labelled">
  {t.separator}
  <select
    class="field"
    value={value ?? ''}
    onchange={({ currentTarget }) => onchange(currentTarget.value as Separator)}
  >
    {#if !value}<option value="" disabled>{t.guessed}</option>{/if}
    {#each SEPARATORS as separator (separator)}<option value={separator}>
        {t.separators[separator]}
      </option>{/each}
  </select>
</label>
