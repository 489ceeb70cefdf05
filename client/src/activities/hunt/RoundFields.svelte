<script lang="ts">
  import type { HuntRound } from '@gridhall/shared/activities/hunt/round-kind';
  import RoundChoice from '../../classroom/lesson/RoundChoice.svelte';
  import { difficultyText } from '../../i18n/generated/frame';
  import { teachingText } from '../../i18n/generated/teaching';
  import type { FieldsProps } from '../card';
  import SourceAndMode from '../word-games/SourceAndMode.svelte';

  const { round, onchange }: FieldsProps<HuntRound> = $props();
  const t = $derived(teachingText.lesson);
</script>

<SourceAndMode {round} {onchange} />
<RoundChoice
  label={t.list}
  value={round.list}
  options={Object.entries(t.lists)}
  onchange={(list) => onchange({ ...round, list })}
/>
{#if round.source === 'words'}
  <RoundChoice
    label={difficultyText.label}
    value={round.difficulty}
    options={Object.entries(difficultyText.levels)}
    onchange={(difficulty) => onchange({ ...round, difficulty })}
  />
{/if}
