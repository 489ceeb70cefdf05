<script lang="ts">
  import type { CrosswordRound } from '@gridhall/shared/activities/crossword/round-kind';
  import RoundChoice from '../../classroom/lesson/RoundChoice.svelte';
  import { teachingText } from '../../i18n/generated/teaching';
  import type { FieldsProps } from '../card';

  const { round, onchange }: FieldsProps<CrosswordRound> = $props();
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
<label class="check">
  <input
    type="checkbox"
    checked={round.wordBank}
    onchange={() => onchange({ ...round, wordBank: !round.wordBank })}
  />{t.wordBank}
</label>
