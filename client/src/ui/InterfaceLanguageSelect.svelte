<script lang="ts">
  import { INTERFACE_LANGUAGES, OWN_NAMES, type InterfaceLanguage } from '@gridhall/shared/core/languages';

  /** Each language goes by its name for itself, which its readers know whatever is on screen. */
  interface Props {
    label: string;
    value: InterfaceLanguage;
    onchange: (language: InterfaceLanguage) => void;
  }

  const { label, value, onchange }: Props = $props();
  const languages = INTERFACE_LANGUAGES.toSorted((one, other) =>
    OWN_NAMES[one].localeCompare(OWN_NAMES[other], 'en'),
  );
</script>

<select class="field fitted" aria-label={label} bind:value={() => value, onchange}>
  {#each languages as language (language)}<option value={language} lang={language}>
      {OWN_NAMES[language]}
    </option>{/each}
</select>
