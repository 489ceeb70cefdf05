<script lang="ts">
  import { THEME_LANGUAGES } from '@gridhall/shared/themes/ids';
  import { ownThemeLanguage } from '../../device/met-words';
  import { partyText as t } from '../../i18n/generated/party';
  import WordsLanguageSelect from '../../lists/WordsLanguageSelect.svelte';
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
  let language = $derived(ownThemeLanguage());

  function start(): void {
    room.session.send({
      type: 'party',
      command: { type: 'start-cup', bots: botsForCup(room), language },
    });
  }
</script>

{#if room.directs}
  <div class="words"><WordsLanguageSelect offered={THEME_LANGUAGES} bind:value={language} /></div>
{/if}
<div class="stack action-bar settling">
  {#if room.directs}
    <button class="button primary large" onclick={start}>{label}</button>
    <div class="row wrap" role="group" aria-label={t.single}>
      {#each GAMES as game (game)}
        {const card = cardOf(game)}
        <button class="button grow" onclick={() => room.session.start(game, card.setup?.() ?? {})}>
          <Picture name={card.picture} />{card.text().short}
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

  .words {
    text-align: center;
  }

  .row {
    gap: 0.35rem;
  }

  .grow {
    flex: 1 1 auto;
    gap: 0.3rem;
    padding-inline: 0.3rem;
    font-size: 0.875rem;
  }
</style>
