<script lang="ts" generics="Party extends WordParty">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { wordText } from '../../i18n/generated/frame';
  import { lobbyText } from '../../i18n/generated/hunt';
  import { explainIfKnown } from '../../i18n/refusals';
  import RoomFrame from '../../room/RoomFrame.svelte';
  import { warnOfRefusals } from '../../room/warn-of-refusals';
  import { prefetch, type Load } from '../../ui/lazy';
  import LazyPage from '../../ui/LazyPage.svelte';
  import type { WordParty } from './party.svelte';
  import { ThemeLanguage } from './theme-language.svelte';

  /** A word game's lobby, play or results, whichever it is time for. */
  interface Props {
    party: Party;
    loadLobby: Load<{ party: Party; themeLanguage: ThemeLanguage }>;
    loadResults: Load<{ party: Party; themeLanguage: ThemeLanguage }>;
    /** The game's own, by their codes. */
    refusals?: Readonly<Record<string, string>>;
    /** The play. */
    children: Snippet;
  }

  const { party, loadLobby, loadResults, refusals = {}, children }: Props = $props();
  const themeLanguage = new ThemeLanguage(untrack(() => party));
  const { room } = $derived(party);
  const { phase, source } = $derived(party.table);
  const isInLobby = $derived(phase === 'lobby' || phase === 'arranging');

  onMount(() =>
    warnOfRefusals(room, (refusal) =>
      explainIfKnown([refusals, lobbyText.refusals, wordText.refusals], refusal),
    ),
  );
  onMount(() => prefetch(loadResults, loadLobby));
</script>

<RoomFrame {room} {phase} title={source.title} stage={isInLobby || phase === 'over' ? 'waiting' : 'playing'}>
  {#key room.view.table.round}
    {#if phase === 'over'}
      <LazyPage load={loadResults} props={{ party, themeLanguage }} />
    {:else if isInLobby}
      <LazyPage load={loadLobby} props={{ party, themeLanguage }} />
    {:else}
      {@render children()}
    {/if}
  {/key}
</RoomFrame>
