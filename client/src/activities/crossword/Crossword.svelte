<script lang="ts">
  import { untrack } from 'svelte';
  import { crosswordText } from '../../i18n/generated/crossword';
  import type { RoomState } from '../../room/room-state.svelte';
  import { lazy } from '../../ui/lazy';
  import Screen from '../word-games/Screen.svelte';
  import Field from './Field.svelte';
  import { CrosswordGame } from './game.svelte';

  const loadLobby = lazy(() => import('./Lobby.svelte'));
  const loadResults = lazy(() => import('./Results.svelte'));

  const { room }: { room: RoomState } = $props();
  const game = new CrosswordGame(untrack(() => room));
  const { course } = $derived(game.table);
</script>

<Screen {game} {loadLobby} {loadResults} refusals={crosswordText.refusals}>
  {#if course}<Field {game} {course} />{/if}
</Screen>
