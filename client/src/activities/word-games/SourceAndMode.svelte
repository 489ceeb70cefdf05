<script lang="ts" generics="Round extends { source: 'words' | 'swap'; mode: Mode }">
  import type { Mode } from '@gridhall/shared/activities/word-games/modes';
  import RoundChoice from '../../classroom/lesson/RoundChoice.svelte';
  import { teachingText } from '../../i18n/generated/teaching';
  import type { FieldsProps } from '../card';

  /** The settings in a lesson that a hunt and a crossword share. */
  const { round, onchange }: FieldsProps<Round> = $props();
  const t = $derived(teachingText.lesson);
  const { words, swap } = $derived(t.sources);
</script>

<RoundChoice
  label={t.source}
  value={round.source}
  options={Object.entries({ words, swap })}
  onchange={(source) => onchange({ ...round, source })}
/>
<RoundChoice
  label={t.mode}
  value={round.mode}
  options={Object.entries(t.huntModes)}
  onchange={(mode) => onchange({ ...round, mode })}
/>
