<script lang="ts">
  import type { RaceRound } from '@gridhall/shared/activities/race/round-kind';
  import RoundChoice from '../../../classroom/lesson/RoundChoice.svelte';
  import { difficultyText, lessonText } from '../../../i18n/generated/frame';
  import { teachingText } from '../../../i18n/generated/teaching';
  import type { FieldsProps } from '../../card';
  import { modeOf } from '../modes/mode-of';

  const { round, onchange }: FieldsProps<RaceRound> = $props();
  const t = $derived(teachingText.lesson);
  const { generated, starter, swap } = $derived(t.sources);
</script>

<RoundChoice
  label={t.source}
  value={round.source}
  options={Object.entries({ generated, starter, swap })}
  onchange={(source) => onchange({ ...round, source })}
/>
<RoundChoice
  label={t.mode}
  value={round.mode}
  options={Object.entries(lessonText.raceModes)}
  onchange={(mode) =>
    onchange({
      ...round,
      mode,
      ...(modeOf({ mode }).hasTricks && { tricks: true }),
      source: round.source === 'starter' && modeOf({ mode }).needsRivals ? 'generated' : round.source,
    })}
/>
{#if modeOf(round).hasTricks}
  <label class="check">
    <input
      type="checkbox"
      checked={round.tricks}
      onchange={() => onchange({ ...round, tricks: !round.tricks })}
    />{t.tricks}
  </label>
{/if}
{#if round.source === 'generated'}
  <RoundChoice
    label={difficultyText.label}
    value={round.difficulty}
    options={Object.entries(difficultyText.levels)}
    onchange={(difficulty) => onchange({ ...round, difficulty })}
  />
{/if}
