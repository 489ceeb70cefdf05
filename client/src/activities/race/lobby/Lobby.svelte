<script lang="ts">
  import type { RaceSettings } from '@gridhall/shared/activities/race/settings';
  import Bot from '@lucide/svelte/icons/bot';
  import Paintbrush from '@lucide/svelte/icons/paintbrush';
  import Play from '@lucide/svelte/icons/play';
  import { lobbyText as t } from '../../../i18n/generated/raceLobby';
  import '../../../room/round/action-bar.css';
  import WaitingNote from '../../../room/round/WaitingNote.svelte';
  import AwayNote from '../AwayNote.svelte';
  import LineUp from './LineUp.svelte';
  import ModeCards from './ModeCards.svelte';
  import type { Runner } from '../runner.svelte';
  import Settings from './Settings.svelte';

  const { runner }: { runner: Runner } = $props();
  const { room, table } = $derived(runner);
  const isAlone = $derived(room.present.length === 1 && table.settings.bots.length === 0);
  const lacksBoard = $derived(table.settings.board === 'own' && !table.hasOwnBoard);

  function set(settings: Partial<RaceSettings>): void {
    room.session.play({ type: 'configure', settings });
  }

  function begin(): void {
    room.session.play({ type: 'begin' });
  }

  function raceBot(): void {
    set({ bots: ['medium'] });
    begin();
  }
</script>

<div class="lobby stack">
  <div>
    <h2>{t.title}</h2>
    <p class="hint">{t.rules}</p>
  </div>
  <ModeCards value={table.settings.mode} disabled={!room.directs} onchange={(mode) => set({ mode })} />
  <div class="details">
    <LineUp {runner} onbots={(bots) => set({ bots })} />
    <div class="stack">
      <Settings {table} {set} disabled={!room.directs} />
      {#if room.directs && table.settings.board === 'own'}
        <button class="button" onclick={() => room.session.start('design', {})}>
          <Paintbrush size={18} />{t.editBoard}
        </button>
      {/if}
    </div>
  </div>
  <div class="stack start action-bar">
    {#if table.foundNoBoard}<p class="note problem" role="alert">{t.noBoard}</p>{/if}
    {#if lacksBoard}<p class="note problem" role="alert">{t.noOwnBoard}</p>{:else}<AwayNote {runner} />{/if}
    {#if room.directs && lacksBoard}
      <button class="button large" onclick={() => set({ board: 'generated' })}>{t.useNewBoard}</button>
    {:else if room.directs}
      <div class="row">
        {#if isAlone}<button class="button primary large" onclick={raceBot}>
            <Bot size={20} />{t.raceBot}
          </button>{/if}
        <button class={['button large', { primary: !isAlone }]} onclick={begin}>
          <Play size={20} />{t.start}
        </button>
      </div>
    {:else}
      <WaitingNote {room} />
    {/if}
  </div>
</div>

<style>
  .lobby {
    flex: 1 0 auto;
    width: 100%;
    max-width: 30rem;
    margin: 0 auto;
    padding: 0.75rem 1rem 0;
  }

  h2 {
    font-size: 1.375rem;
    font-weight: 700;
  }

  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    align-items: start;
  }

  .start {
    margin-top: auto;
    padding: 0.4rem 0 0.75rem;
  }

  .start button {
    flex: 1 1 auto;
    padding-inline: 0.6rem;
    font-size: 1rem;
  }

  @media (width >= 44rem) {
    .lobby {
      gap: 1.5rem;
      max-width: 64rem;
      padding: clamp(1rem, 50dvh - 19rem, 9rem) 1.5rem 0;
    }

    h2 {
      font-size: 2rem;
    }

    .details {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 1rem;
    }

    .start {
      margin-top: 0;
      padding-inline: calc(50% - 15rem);
    }
  }
</style>
