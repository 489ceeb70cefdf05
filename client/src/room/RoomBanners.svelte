<script lang="ts">
  import { common, roomText as t } from '../i18n/generated/frame';
  import { lazy } from '../ui/lazy';
  import LazyPart from '../ui/LazyPart.svelte';
  import { joinAsSomeoneElse } from './open-room';
  import type { RoomState } from './room-state.svelte';

  const loadStrip = lazy(() => import('../classroom/ClassStrip.svelte'));

  const { room }: { room: RoomState } = $props();
</script>

{#if room.classroom && room.view.table.activity !== 'class'}
  <LazyPart load={loadStrip} props={{ room }} />
{/if}
{#if room.solo?.challenge && !room.solo.results}<p class="banner">{room.solo.challenge.dare()}</p>{/if}
{#if room.me.role === 'spectator'}<p class="banner watching">{t.spectating}</p>{/if}
<div role="status">
  {#if room.lateMoves.note}
    <div class="banner late row">
      <p>{room.lateMoves.note}</p>
      <button class="button small" onclick={() => room.lateMoves.dismiss()}>{common.close}</button>
    </div>
  {/if}
</div>
{#if room.isInOtherTab && room.mayTakeAnotherSeat}
  <div class="banner row wrap">
    <p>{t.otherTab({ name: room.nameOf(room.me.id) })}</p>
    <button class="button small primary" onclick={() => joinAsSomeoneElse(room.view.room.code)}>
      {t.joinAsOther}
    </button>
    <button class="button small" onclick={() => (room.isInOtherTab = false)}>{t.stay}</button>
  </div>
{/if}

<style>
  .banner {
    justify-content: center;
    padding: 0.45rem 0.75rem;
    background: var(--action-soft);
    font-size: 0.9375rem;
    text-align: center;
  }

  .late {
    background: var(--gold-soft);
  }
</style>
