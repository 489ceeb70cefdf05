<script lang="ts">
  import { REACTION_NAMES, type Reaction } from '@gridhall/shared/activities/hunt/choices';
  import { lazy } from '../../../ui/lazy';
  import LazyPart from '../../../ui/LazyPart.svelte';
  import type { HuntGame } from '../game.svelte';

  /** Among friends the room has reactions. In a class they go through the hunt, and so stay at its table. */
  const { game }: { game: HuntGame } = $props();
  const { room } = $derived(game);
  const load = lazy(() => import('../../../room/party/Reactions.svelte'));
</script>

{#if room.classroom && game.hasCompany}
  <LazyPart
    {load}
    props={{
      room,
      layout: 'controls',
      choices: REACTION_NAMES,
      onreact: (reaction) => room.session.play({ type: 'react', reaction: reaction as Reaction }),
    }}
  />
{/if}
