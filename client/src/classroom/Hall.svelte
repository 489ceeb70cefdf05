<script lang="ts" module>
  import { lazy } from '../ui/lazy';

  // One function for every visit, so that coming back from a table shows the dashboard with no wait.
  const loadDashboard = lazy(() => import('./dashboard/Dashboard.svelte'));
</script>

<script lang="ts">
  import type { RoomState } from '../room/room-state.svelte';
  import LazyPage from '../ui/LazyPage.svelte';
  import PupilHall from './PupilHall.svelte';

  const { room }: { room: RoomState } = $props();
  const kind = $derived(room.view.seat.classroom?.kind);
</script>

{#if kind === 'host'}
  <LazyPage load={loadDashboard} props={{ room }} />
{:else if kind === 'projector'}
  <LazyPage load={() => import('./Projector.svelte')} props={{ room }} />
{:else}
  <PupilHall {room} />
{/if}
