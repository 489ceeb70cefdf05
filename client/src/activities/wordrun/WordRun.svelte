<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { RoomState } from '../../room/room-state.svelte';
  import { lazy, prefetch } from '../../ui/lazy';
  import LazyPage from '../../ui/LazyPage.svelte';
  import Screen from '../word-games/Screen.svelte';
  import { Party } from './party.svelte';

  const loadField = lazy(() => import('./Field.svelte'));
  const loadLobby = lazy(() => import('./Lobby.svelte'));
  const loadResults = lazy(() => import('./Results.svelte'));

  const { room }: { room: RoomState } = $props();
  const party = new Party(untrack(() => room));
  const { course } = $derived(party.table);

  onMount(() => prefetch(loadField));
</script>

<Screen {party} {loadLobby} {loadResults}>
  {#if course}<LazyPage load={loadField} props={{ party, course }} />{/if}
</Screen>
