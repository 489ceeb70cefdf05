<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { RoomState } from '../../room/room-state.svelte';
  import { lazy } from '../../ui/lazy';
  import Screen from '../word-games/Screen.svelte';
  import Field from './field/Field.svelte';
  import { Party } from './party.svelte';

  const loadLobby = lazy(() => import('./Lobby.svelte'));
  const loadResults = lazy(() => import('./Results.svelte'));

  const { room }: { room: RoomState } = $props();
  const party = new Party(untrack(() => room));
  const { course } = $derived(party.table);

  onMount(() => party.marks.listen());
</script>

<Screen {party} {loadLobby} {loadResults}>
  {#if course}<Field {party} {course} />{/if}
</Screen>
