<script lang="ts" module>
  export const HURRY_SECONDS = 10;
</script>

<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import { roundText as t } from '../../i18n/generated/frame';
  import { minutesAndSeconds } from '../table-clock.svelte';

  /** The time left; or in a round with no limit, the time spent. */
  const { seconds, countsUp = false }: { seconds: number; countsUp?: boolean } = $props();
</script>

<p
  class={['row', countsUp ? 'hint' : { hurry: seconds <= HURRY_SECONDS }]}
  role="timer"
  aria-label={countsUp ? t.timeSpent : t.timeLeft}
>
  <Timer size={18} />{minutesAndSeconds(seconds)}
</p>

<style>
  p {
    flex: none;
    gap: 0.3rem;
    font-size: var(--timer-font-size, 1.25rem);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .hurry {
    color: var(--danger);
  }
</style>
