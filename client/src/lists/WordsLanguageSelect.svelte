<script lang="ts" generics="Offered extends string">
  import { nameOfLanguage } from '../i18n/formats';
  import { common } from '../i18n/generated/frame';

  /** Chooses among the languages that Gridhall has words of its own in. */
  let { offered, value = $bindable() }: { offered: readonly Offered[]; value: Offered } = $props();
</script>

<select class="field fitted" aria-label={common.themeLanguage} bind:value>
  {#each offered as code (code)}<option value={code}>
      {common.wordsIn({ language: nameOfLanguage(code) })}
    </option>{/each}
</select>
