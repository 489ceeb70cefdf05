<script lang="ts">
  import { todayText as t } from '../i18n/generated/today';
  import Picture from '../ui/Picture.svelte';

  const { days }: { days: number } = $props();
</script>

{#if days > 0}
  <b class="row" data-streak={days}>
    <Picture name="calendar" size="1.3em" /><span class="for-readers">{t.streakName}</span>{t.streak({
      days,
    })}
  </b>
{/if}

<style>
  b {
    flex: none;
    gap: 0.3rem;
    justify-content: center;
  }
</style>
