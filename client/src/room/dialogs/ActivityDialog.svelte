<script lang="ts">
  import type { ActivityName } from '@gridhall/shared/activities/catalog';
  import { cardOf, PASTIMES, stakeIn } from '../../activities/cards';
  import { switcherText as t } from '../../i18n/generated/dialogs';
  import ChoiceCard from '../../ui/ChoiceCard.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { RoomState } from '../room-state.svelte';

  const { room, onclose }: { room: RoomState; onclose: () => void } = $props();
  const stake = $derived(stakeIn(room.view));
  // Another activity may show the round's answers, so only a host may turn to one.
  const mustWait = $derived(stake === 'round' && room.me.role !== 'host');
  const hint = $derived.by(() => {
    if (!room.view.seat.directs) return t.hostChooses;
    if (mustWait) return t.afterRound;
    return stake ? t.endsGame : t.draftKept;
  });
  let asked = $state<ActivityName | null>(null);

  function choose(activity: ActivityName): void {
    if (activity === room.view.table.activity && !room.cup) onclose();
    else if (stake) asked = activity;
    else turnTo(activity);
  }

  function turnTo(activity: ActivityName): void {
    room.session.start(activity, cardOf(activity).setup?.() ?? {});
    onclose();
  }
</script>

<Dialog title={t.title} {onclose}>
  <div class="stack">
    {#each PASTIMES as activity (activity)}
      {const { picture, colour } = $derived(cardOf(activity))}
      {const { name, blurb } = $derived(cardOf(activity).text())}
      {const badge = $derived(activity === room.view.table.activity && !room.cup ? t.current : undefined)}
      <ChoiceCard
        {picture}
        {colour}
        {name}
        {blurb}
        {badge}
        disabled={!room.view.seat.directs || mustWait}
        onclick={() => choose(activity)}
      />
    {/each}
  </div>
  <p class="hint">{hint}</p>
</Dialog>
{#if asked}
  <Confirm
    title={t.ask}
    loss={room.cup ? t.cupLoss : t.loss}
    deed={t.leave}
    refusal={t.stay}
    onconfirm={() => asked && turnTo(asked)}
    onclose={() => (asked = null)}
  />
{/if}
