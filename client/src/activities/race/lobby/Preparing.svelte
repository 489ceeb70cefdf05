<script lang="ts">
  import { common } from '../../../i18n/generated/frame';
  import { raceText as t } from '../../../i18n/generated/race';
  import type { RoomState } from '../../../room/room-state.svelte';
  import Picture from '../../../ui/Picture.svelte';

  const { room }: { room: RoomState } = $props();
</script>

<div class="stack">
  <span><Picture name="gem" size={56} /></span>
  <p role="status">{t.preparing}</p>
  {#if room.directs}
    <button class="button" onclick={() => room.session.play({ type: 'end' })}>{common.cancel}</button>
  {/if}
</div>

<style>
  /* Most boards are ready before this has faded in. */
  div {
    align-items: center;
    margin: auto;
    animation: fade-in 300ms 250ms backwards;
  }

  span {
    animation: bob 600ms ease-in-out infinite alternate;
  }

  @keyframes fade-in {
    from {
      opacity: 0;
    }
  }

  @keyframes bob {
    to {
      transform: translateY(-0.6rem);
    }
  }
</style>
