<script lang="ts">
  import { isUnderWay, roundsPlayed } from '@gridhall/shared/activities/race/walking/under-way';
  import Paintbrush from '@lucide/svelte/icons/paintbrush';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { lobbyText, resultsText as t } from '../../../i18n/generated/raceLobby';
  import AskingButton from '../../../ui/AskingButton.svelte';
  import type { Runner } from '../runner.svelte';

  /** From the results to the lobby or the design. Either ends a series. */
  const { runner }: { runner: Runner } = $props();
  const { room, table } = $derived(runner);

  function loss(): string | null {
    return isUnderWay(table)
      ? t.leaving.loss({ played: roundsPlayed(table), rounds: table.settings.rounds })
      : null;
  }
</script>

<div class="row wrap settling">
  <AskingButton class="button small" ask={t.leaving.ask} {loss} onact={() => room.session.start('race', {})}>
    <SlidersHorizontal size={16} />{t.lobby}
  </AskingButton>
  {#if table.settings.board === 'own'}
    <AskingButton
      class="button small"
      ask={t.leaving.ask}
      {loss}
      onact={() => room.session.start('design', {})}
    >
      <Paintbrush size={16} />{lobbyText.editBoard}
    </AskingButton>
  {/if}
</div>

<style>
  div {
    justify-content: center;
  }
</style>
