<script lang="ts">
  import { roomText as t } from '../i18n/generated/frame';
  import { explain } from '../i18n/refusals';
  import type { RoomState } from './room-state.svelte';

  /** Time to read it twice. */
  const READ_MS = 6000;

  const { room }: { room: RoomState } = $props();
  const isDropped = $derived(room.status === 'reconnecting' && !room.trouble);
  let isRead = $state(false);

  $effect(() => {
    isRead = false;
    const timer = isDropped ? setTimeout(() => (isRead = true), READ_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

<div role="status" class={{ read: isRead }}>
  {#if room.status === 'reconnecting'}<p class="note">
      {room.trouble ? explain(t.troubles, room.trouble) : t.offline({ waiting: room.pendingCount })}
    </p>{/if}
</div>

<style>
  /* It lies over the header, or under the clock of a game that has folded it, and so never shoves the board about. */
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
      top: 3rem;
    }
  }

  /* On a turned phone the board fills one side from top to bottom. */
  @media (orientation: landscape) and (height < 30rem) {
    :global(.folded) > div {
      inset-block-start: 3rem;
      inset-inline-start: 55%;
    }
  }

  /* Play goes on offline, so it gets out of the way, and the menu's button tells of it instead. */
  @media (width < 44rem), (height < 30rem) {
    :global(.folded) > .read {
      clip-path: inset(50%);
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
