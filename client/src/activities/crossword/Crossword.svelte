<script lang="ts">
  import { untrack } from 'svelte';
  import { crosswordText } from '../../i18n/generated/crossword';
  import type { RoomState } from '../../room/room-state.svelte';
  import { lazy } from '../../ui/lazy';
  import Screen from '../word-games/Screen.svelte';
  import Field from './Field.svelte';
  import { Party } from './party.svelte';

  const loadLobby = lazy(() => import('./Lobby.svelte'));
  const loadResults = lazy(() => import('./Results.svelte'));

  const { room }: { room: RoomState } = $props();
  const party = new Party(untrack(() => room));
  const { course } = $derived(party.table);
</script>

<Screen {party} {loadLobby} {loadResults} refusals={crosswordText.refusals}>
  {#if course}<Field {party} {course} />{/if}
</Screen>
