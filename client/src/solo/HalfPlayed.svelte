<script lang="ts">
  import type { SoloPuzzle } from '@gridhall/shared/solo/puzzles';
  import { halfPlayedText as t } from '../i18n/generated/progress';
  import { BASE, router } from '../router.svelte';
  import DeadEnd from '../ui/DeadEnd.svelte';
  import { dateOf, sayDay } from './calendar';
  import { puzzleInPlaceOf } from './slots';

  const { puzzle, onreplace }: { puzzle: SoloPuzzle; onreplace: () => void } = $props();
  const other = $derived(puzzleInPlaceOf(puzzle));
  const path = $derived(
    other?.kind === 'daily'
      ? `today/${other.game}/${dateOf(other.day)}`
      : other?.kind === 'challenge'
        ? `x/${other.id}`
        : null,
  );
</script>

<DeadEnd title={t.title} advice={other?.kind === 'daily' ? t.daily({ day: sayDay(other.day) }) : t.challenge}>
  {#if path}<a class="button primary" href="{BASE}{path}" onclick={router.follow}>{t.goBack}</a>{/if}
  <button class="button" onclick={onreplace}>{t.replace}</button>
</DeadEnd>
