<script lang="ts">
  import { SCREEN_NAMES, SCREENS, stakeIn, type PastimeName } from '../activities/screens';
  import { common } from '../i18n/common';
  import { switcherText as t } from '../i18n/room-dialogs';
  import ChoiceCard from '../ui/ChoiceCard.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { RoomState } from './room-state.svelte';

  const { room, onclose }: { room: RoomState; onclose: () => void } = $props();
  const stake = $derived(stakeIn(room.view));
  // Another activity may show the round's answers, so only a host may turn to one.
  const mustWait = $derived(stake === 'round' && room.me.role !== 'host');
  const hint = $derived.by(() => {
    if (!room.directs) return t.hostChooses;
    if (mustWait) return t.afterRound;
    return stake ? t.endsGame : t.draftKept;
  });
  let asked = $state<PastimeName | null>(null);

  function choose(activity: PastimeName): void {
    if (activity === room.view.table.activity) onclose();
    else if (stake) asked = activity;
    else turnTo(activity);
  }

  function turnTo(activity: PastimeName): void {
    room.session.start(activity, SCREENS[activity].setup());
    onclose();
  }
</script>

<Dialog title={t.title} {onclose}>
  <div class="stack">
    {#each SCREEN_NAMES as activity (activity)}
      {const { icon, colour } = $derived(SCREENS[activity])}
      {const { name, blurb } = $derived(common.activities[activity])}
      {const badge = $derived(activity === room.view.table.activity ? t.current : undefined)}
      <ChoiceCard
        {icon}
        {colour}
        {name}
        {blurb}
        {badge}
        disabled={!room.directs || mustWait}
        onclick={() => choose(activity)}
      />
    {/each}
  </div>
  <p class="hint">{hint}</p>
</Dialog>
{#if asked}
  <Confirm
    title={t.ask}
    loss={t.loss}
    deed={t.leave}
    refusal={t.stay}
    onconfirm={() => asked && turnTo(asked)}
    onclose={() => (asked = null)}
  />
{/if}
