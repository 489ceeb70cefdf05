<script lang="ts">
  import type { CrosswordRound } from '@gridhall/shared/activities/crossword/round-kind';
  import { teachingText } from '../../i18n/generated/teaching';
  import type { FieldsProps } from '../card';
  import SourceAndMode from '../word-games/SourceAndMode.svelte';

  const { round, onchange }: FieldsProps<CrosswordRound> = $props();
  const t = $derived(teachingText.lesson);
</script>

<SourceAndMode {round} {onchange} />
<label class="check">
  <input
    type="checkbox"
    checked={round.wordBank}
    onchange={() => onchange({ ...round, wordBank: !round.wordBank })}
  />{t.wordBank}
</label>
