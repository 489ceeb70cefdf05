<script lang="ts">
  import { LANGUAGE_CODES, type Language } from '@gridhall/shared/letters/language';
  import { preferences } from '../device/preferences.svelte';
  import { nameOfLanguage } from '../i18n/formats';
  import { common } from '../i18n/generated/frame';

  /** The language of a puzzle's words, as opposed to the interface's. */
  const { value, onchange }: { value: Language; onchange: (language: Language) => void } = $props();
  const codes = $derived(
    LANGUAGE_CODES.filter((code) => code !== 'und').sort((one, other) =>
      nameOfLanguage(one).localeCompare(nameOfLanguage(other), preferences.language),
    ),
  );

  function choose(select: HTMLSelectElement): void {
    onchange(select.value as Language);
    // Back to what holds, in case the change was refused.
    select.value = value;
  }
</script>

<label class="labelled">
  {common.wordsLanguage}
  <select class="field" {value} onchange={({ currentTarget }) => choose(currentTarget)}>
    {#each codes as code (code)}<option value={code}>{nameOfLanguage(code)}</option>{/each}
    <option value="und">{common.otherLanguage}</option>
  </select>
</label>
