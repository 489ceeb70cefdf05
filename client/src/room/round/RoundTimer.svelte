<script lang="ts" module>
  export const HURRY_SECONDS = 10;
</script>

<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import { roundText as t } from '../../i18n/generated/frame';
  import { minutesAndSeconds } from '../table-clock.svelte';

  /** The time left; or in a round with no limit, the time spent. */
  const {
    seconds,
    countsUp = false,
    note = '',
  }: { seconds: number; countsUp?: boolean; note?: string } = $props();
</script>

<p
  class={['row', countsUp ? 'hint' : { hurry: seconds <= HURRY_SECONDS }]}
  role="timer"
  aria-label={countsUp ? t.timeSpent : t.timeLeft}
>
  {#if !note}<Timer size={18} />{/if}{minutesAndSeconds(seconds)}{note && ` · ${note}`}
</p>

<style>
  p {
    flex: none;
    white-space: nowrap;
    gap: 0.3rem;
    font-size: var(--timer-font-size, 1.25rem);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .hurry {
    padding-inline: 0.6rem;
    border-radius: 0.7rem;
    background: var(--gold);
    color: #1f2433;
    animation: throb 1s infinite;
  }

  @keyframes throb {
    15% {
      transform: scale(1.09);
    }
  }
</style>
