<script lang="ts">
  import { standingsOf } from '@gridhall/shared/activities/word-games/ranking';
  import { MediaQuery } from 'svelte/reactivity';
  import { huntText } from '../../i18n/generated/hunt';
  import { roundText } from '../../i18n/generated/frame';
  import Leaders from '../../room/round/Leaders.svelte';
  import type { FindingGame } from './game.svelte';

  const { game }: { game: FindingGame } = $props();
  const { room, table } = $derived(game);
  const roomyScreen = new MediaQuery('(min-width: 44rem) and (min-height: 43.01rem)');
  /** There the line shares a row with the clock. */
  const narrowScreen = new MediaQuery('(max-width: 25rem) and (max-height: 43rem)');
  const isTeam = $derived(table.settings.mode === 'together');
</script>

<Leaders
  standings={isTeam ? game.scores : standingsOf(table.settings, game.scores)}
  label={isTeam ? huntText.team : roundText.standings}
  me={room.me.id}
  who={(member) => ({
    look: game.cast(member).look,
    name: game.cast(member).label,
    isAway: game.cast(member).isAway,
  })}
  most={narrowScreen.current ? 2 : undefined}
  layout={roomyScreen.current ? 'wrapped' : 'line'}
>
  {#snippet children({ found })}<b>{found}</b>{/snippet}
</Leaders>
