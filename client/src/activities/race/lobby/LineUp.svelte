<script lang="ts">
  import type { Level } from '@gridhall/shared/activities/bots';
  import { lobbyText as t } from '../../../i18n/generated/raceLobby';
  import BotChips from '../../../room/round/BotChips.svelte';
  import PlayerChips from '../../../room/round/PlayerChips.svelte';
  import type { Runner } from '../runner.svelte';

  const { runner, onbots }: { runner: Runner; onbots: (bots: readonly Level[]) => void } = $props();
  const { room } = $derived(runner);
  const { bots } = $derived(runner.table.settings);
  const racers = $derived(room.players.length + bots.length);
  const seats = $derived(runner.mode.maxRacers);
</script>

<div>
  <PlayerChips {room} heading={t.racers({ racers })}>
    <BotChips {room} {bots} isFull={racers >= seats} {onbots} />
  </PlayerChips>
  {#if racers > seats}<p class="hint">{t.crowded({ most: seats })}</p>{/if}
</div>
