<script lang="ts">
  import { roomText as t } from '../i18n/generated/frame';
  import { explain } from '../i18n/refusals';
  import type { RoomState } from './room-state.svelte';

  const { room }: { room: RoomState } = $props();
</script>

<div role="status">
  {#if room.status === 'reconnecting'}<p class="note">
      {room.trouble ? explain(t.troubles, room.trouble) : t.offline({ waiting: room.pendingCount })}
    </p>{/if}
</div>

<style>
  /* It lies over the header, or over the scores of a game that has folded it, and so neither shoves the board about nor hides the clock. */
  div {
    position: absolute;
    inset: 0 0.25rem auto;
    min-height: 3.3rem;
    z-index: 20;
    display: grid;
    place-content: center;
    pointer-events: none;
  }

  @media (width < 44rem) {
    :global(.folded) > div {
      top: 2.6rem;
    }
  }

  /* It waits a moment, so that a flaky connection doesn't make it flicker. */
  p {
    padding-block: 0.25rem;
    box-shadow: var(--shadow);
    font-size: 0.8125rem;
    line-height: 1.15;
    animation: wait 1.2s step-end;
  }

  @keyframes wait {
    from {
      opacity: 0;
    }
  }
</style>
