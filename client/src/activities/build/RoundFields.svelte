<script lang="ts">
  import type { BuildRound } from '@gridhall/shared/activities/build/round-kind';
  import RoundChoice from '../../classroom/lesson/RoundChoice.svelte';
  import { teachingText } from '../../i18n/generated/teaching';
  import type { FieldsProps } from '../card';

  const { round, onchange }: FieldsProps<BuildRound> = $props();
  const t = $derived(teachingText.lesson);
</script>

<RoundChoice
  label={t.kind}
  value={round.isCrossword ? 'crossword' : 'wordSearch'}
  options={Object.entries(t.kinds)}
  onchange={(kind) => onchange({ ...round, isCrossword: kind === 'crossword' })}
/>
