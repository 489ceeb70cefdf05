<script lang="ts" generics="Game extends WordGame">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { wordText } from '../../i18n/generated/frame';
  import { lobbyText } from '../../i18n/generated/hunt';
  import { explainIfKnown } from '../../i18n/refusals';
  import RoomFrame from '../../room/RoomFrame.svelte';
  import { warnOfRefusals } from '../../room/warn-of-refusals';
  import { prefetch, type Load } from '../../ui/lazy';
  import LazyPage from '../../ui/LazyPage.svelte';
  import type { WordGame } from './game.svelte';
  import { ThemeLanguageChoice } from './theme-language.svelte';

  /** A word game's lobby, play or results, whichever it is time for. */
  interface Props {
    game: Game;
    loadLobby: Load<{ game: Game; themeLanguage: ThemeLanguageChoice }>;
    loadResults: Load<{ game: Game; themeLanguage: ThemeLanguageChoice }>;
    /** The game's own, by their codes. */
    refusals?: Readonly<Record<string, string>>;
    /** The play. */
    children: Snippet;
  }

  const { game, loadLobby, loadResults, refusals = {}, children }: Props = $props();
  const themeLanguage = new ThemeLanguageChoice(untrack(() => game));
  const { room } = $derived(game);
  const { phase, source } = $derived(game.table);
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
      <LazyPage load={loadResults} props={{ game, themeLanguage }} />
    {:else if isInLobby}
      <LazyPage load={loadLobby} props={{ game, themeLanguage }} />
    {:else}
      {@render children()}
    {/if}
  {/key}
</RoomFrame>
