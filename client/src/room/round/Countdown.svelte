<script lang="ts">
  import { common } from '../../i18n/generated/frame';
  import type { TableClock } from '../table-clock.svelte';

  const GO_MS = 500;

  /** 3, 2, 1, over its parent. */
  const { clock, startsAt }: { clock: TableClock; startsAt: number } = $props();
  const seconds = $derived(clock.secondsUntil(startsAt));
</script>

{#if clock.now < startsAt + GO_MS}
  <div class="countdown" aria-hidden="true" data-countdown={seconds}>
    {#key seconds}<span>{seconds || common.go}</span>{/key}
  </div>
{/if}

<style>
  .countdown {
    position: absolute;
    inset: 0;
    z-index: 8;
    display: grid;
    place-items: center;
    pointer-events: none;
  }

  span {
    display: grid;
    place-items: center;
    min-width: 2.5em;
    height: 2.5em;
    padding-inline: 0.4em;
    border-radius: 1.25em;
    background: var(--action);
    box-shadow: var(--shadow);
    color: var(--on-action);
    font-size: var(--countdown-font-size, 2.4rem);
    font-weight: 700;
    white-space: nowrap;
    animation: beat 300ms cubic-bezier(0.3, 1.6, 0.6, 1);
  }

  @keyframes beat {
    from {
      transform: scale(0.4);
    }
  }
</style>
