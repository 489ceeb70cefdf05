<script lang="ts" module>
  import { loadCupCards, type CupCards } from './cup-cards';

  /** Kept, since the lounge comes back after every game. */
  let cards = $state.raw<CupCards>({});
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { common } from '../../i18n/generated/frame';
  import type { RoomState } from '../../room/room-state.svelte';
  import RoomFrame from '../../room/RoomFrame.svelte';
  import { messages } from '../../ui/messages.svelte';
  import CupLobby from './CupLobby.svelte';
  import CupResult from './CupResult.svelte';
  import Interval from './Interval.svelte';
  import RuleCard from './RuleCard.svelte';

  const { room }: { room: RoomState } = $props();
  const { cup } = $derived(room.party);

  onMount(() => {
    // The cup goes on without them, with no picture of the rule.
    loadCupCards().then(
      (loaded) => (cards = loaded),
      () => messages.warn(common.notOpened),
    );
  });
</script>

<RoomFrame
  {room}
  stage="waiting"
  phase={cup?.phase ?? ''}
  hasOwnReactions={cup?.phase === 'voting' || cup?.phase === 'over'}
>
  <div class="stack lounge" data-cup={cup?.phase ?? 'lobby'}>
    {#if cup?.phase === 'rule'}
      <RuleCard {room} {cup} card={cards[cup.game.activity]} />
    {:else if cup?.phase === 'voting'}
      <Interval {room} {cup} {cards} />
    {:else if cup?.phase === 'over'}
      <CupResult {room} {cup} />
    {:else if !cup}
      <CupLobby {room} />
    {/if}
  </div>
</RoomFrame>

<style>
  .lounge {
    flex: 1 0 auto;
    width: 100%;
    max-width: 32rem;
    margin: 0 auto;
    padding: 0.25rem 1rem 0;
  }

  .lounge :global(h2) {
    font-size: 1.5rem;
    font-weight: 700;
    line-height: 1.15;
    outline: 0;
    overflow-wrap: anywhere;
    text-align: center;
  }

  @media (orientation: landscape) and (height < 30rem) {
    .lounge {
      max-width: 46rem;
    }
  }

  @media (width >= 44rem) {
    .lounge {
      flex: none;
      gap: 1.1rem;
      margin-block: auto;
    }
  }
</style>
