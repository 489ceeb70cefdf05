<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { RoomState } from '../../room/room-state.svelte';
  import { lazy } from '../../ui/lazy';
  import Screen from '../word-games/Screen.svelte';
  import Field from './field/Field.svelte';
  import { HuntGame } from './game.svelte';

  const loadLobby = lazy(() => import('./Lobby.svelte'));
  const loadResults = lazy(() => import('./Results.svelte'));

  const { room }: { room: RoomState } = $props();
  const game = new HuntGame(untrack(() => room));
  const { course } = $derived(game.table);

  onMount(() => game.marks.listen());
</script>

<Screen {game} {loadLobby} {loadResults}>
  {#if course}<Field {game} {course} />{/if}
</Screen>
