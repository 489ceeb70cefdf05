<script lang="ts">
  import { standingsOf } from '@gridhall/shared/activities/hunt/ranking';
  import { MediaQuery } from 'svelte/reactivity';
  import Leaders from '../../room/Leaders.svelte';
  import type { Party } from './party.svelte';

  const { party }: { party: Party } = $props();
  const { room, table } = $derived(party);
  const roomyScreen = new MediaQuery('(min-width: 44rem) and (min-height: 43.01rem)');
</script>

<Leaders
  standings={standingsOf(table.settings, table.scores)}
  me={room.me.id}
  who={(member) => ({ look: room.member(member), name: room.labelOf(member) })}
  layout={roomyScreen.current ? 'wrapped' : 'line'}
>
  {#snippet children({ found })}<b>{found}</b>{/snippet}
</Leaders>
