<script lang="ts">
  import type { WordRunRound } from '@gridhall/shared/activities/wordrun/round-kind';
  import RoundChoice from '../../classroom/lesson/RoundChoice.svelte';
  import { teachingText } from '../../i18n/generated/teaching';
  import type { FieldsProps } from '../card';

  const { round, onchange }: FieldsProps<WordRunRound> = $props();
  const t = $derived(teachingText.lesson);
</script>

<RoundChoice
  label={t.asks}
  value={round.asks}
  options={Object.entries(t.sides)}
  onchange={(asks) => onchange({ ...round, asks })}
/>
