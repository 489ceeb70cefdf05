<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { RoomState } from '../../room/room-state.svelte';
  import { lazy, prefetch } from '../../ui/lazy';
  import LazyPage from '../../ui/LazyPage.svelte';
  import Screen from '../word-games/Screen.svelte';
  import { RunGame } from './game.svelte';

  const loadField = lazy(() => import('./Field.svelte'));
  const loadLobby = lazy(() => import('./Lobby.svelte'));
  const loadResults = lazy(() => import('./Results.svelte'));

  const { room }: { room: RoomState } = $props();
  const game = new RunGame(untrack(() => room));
  const { course } = $derived(game.table);

  onMount(() => prefetch(loadField));
</script>

<Screen {game} {loadLobby} {loadResults}>
  {#if course}<LazyPage load={loadField} props={{ game, course }} />{/if}
</Screen>
