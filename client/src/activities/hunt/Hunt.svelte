<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { lobbyText } from '../../i18n/generated/hunt';
  import { wordText } from '../../i18n/generated/frame';
  import { explainIfKnown } from '../../i18n/refusals';
  import type { RoomState } from '../../room/room-state.svelte';
  import RoomFrame from '../../room/RoomFrame.svelte';
  import { warnOfRefusals } from '../../room/warn-of-refusals';
  import { lazy, prefetch } from '../../ui/lazy';
  import LazyPage from '../../ui/LazyPage.svelte';
  import Field from './field/Field.svelte';
  import { Party } from './party.svelte';
  import { ThemeLanguage } from './lobby/theme-language.svelte';

  const loadLobby = lazy(() => import('./lobby/Lobby.svelte'));
  const loadResults = lazy(() => import('./results/Results.svelte'));

  const { room }: { room: RoomState } = $props();
  const party = new Party(untrack(() => room));
  const themeLanguage = new ThemeLanguage(party);
  const { phase, course, key, source } = $derived(party.table);

  onMount(() =>
    warnOfRefusals(room, (refusal) => explainIfKnown([lobbyText.refusals, wordText.refusals], refusal)),
  );
  onMount(() => party.marks.listen());
  onMount(() => prefetch(loadResults, loadLobby));
</script>

<RoomFrame {room} {phase} title={source.title} stage={phase === 'hunting' ? 'playing' : 'waiting'}>
  {#key room.view.table.round}
    {#if course && key}
      <LazyPage load={loadResults} props={{ party, course, key, themeLanguage }} />
    {:else if course}
      <Field {party} {course} />
    {:else}
      <LazyPage load={loadLobby} props={{ party, themeLanguage }} />
    {/if}
  {/key}
</RoomFrame>
