<script lang="ts">
  import { preferences } from '../../device/preferences.svelte';
  import { partyText as t } from '../../i18n/generated/party';
  import '../../room/round/action-bar.css';
  import '../../room/round/settling.css';
  import type { RoomState } from '../../room/room-state.svelte';
  import WaitingNote from '../../room/round/WaitingNote.svelte';
  import Picture from '../../ui/Picture.svelte';
  import { cardOf, PASTIMES } from '../cards';
  import { botsForCup } from './LineUp.svelte';

  /** The one button that starts a cup, and the single games. */
  const { room, label }: { room: RoomState; label: string } = $props();
  const GAMES = PASTIMES.filter((name) => cardOf(name).cup);

  function start(): void {
    room.session.send({
      type: 'party',
      command: { type: 'start-cup', bots: botsForCup(room), language: preferences.language },
    });
  }
</script>

<div class="stack action-bar settling">
  {#if room.directs}
    <button class="button primary large" onclick={start}>{label}</button>
    <div class="row" role="group" aria-label={t.single}>
      {#each GAMES as game (game)}
        {const card = cardOf(game)}
        <button class="button grow" onclick={() => room.session.start(game, card.setup?.() ?? {})}>
          <Picture name={card.picture} />{card.text().name}
        </button>
      {/each}
    </div>
  {:else}
    <WaitingNote {room} />
  {/if}
</div>

<style>
  .action-bar {
    margin-top: auto;
    padding-block: 0.4rem 0.75rem;
  }

  .row {
    align-items: stretch;
  }

  .grow {
    padding-inline: 0.5rem;
  }
</style>
