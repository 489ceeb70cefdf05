<script lang="ts">
  import { CUP_GAMES, type Cup } from '@gridhall/shared/room/party/state';
  import { onMount, untrack } from 'svelte';
  import { preferences } from '../../device/preferences.svelte';
  import { nameOfLanguage } from '../../i18n/formats';
  import { common } from '../../i18n/generated/frame';
  import { partyText as t } from '../../i18n/generated/party';
  import type { RoomState } from '../../room/room-state.svelte';
  import { TableClock } from '../../room/table-clock.svelte';
  import { fetchComponent } from '../../ui/lazy';
  import Picture from '../../ui/Picture.svelte';
  import type { CupCard } from '../card';
  import { cardOf } from '../cards';

  /** The next game's rule, as a picture and a sentence. */
  const { room, cup, card }: { room: RoomState; cup: Cup; card: CupCard | undefined } = $props();
  const clock = new TableClock(untrack(() => room));
  const { activity, form } = $derived(cup.game);
  const shown = $derived(card?.forms[form]?.());
  const number = $derived(cup.played.length + 1);

  onMount(() => void fetchComponent(cardOf(activity).screen).catch(() => undefined));
</script>

<div class="stack rule">
  <div class="stack" role="status">
    <p class={['game', { last: number === CUP_GAMES }]}>
      {number === CUP_GAMES ? t.lastGame : t.game({ number, games: CUP_GAMES })}
    </p>
    <h2 class="row">
      {#if shown}<Picture name={shown.picture} size="1.4em" />{/if}{shown?.name ??
        cardOf(activity).text().name}
    </h2>
    <p class="sentence">{shown?.rule}</p>
    {#if card?.hasWords && cup.language !== preferences.language}
      <p class="game">{common.wordsIn({ language: nameOfLanguage(cup.language) })}</p>
    {/if}
  </div>
  {#if card}<card.Rule {form} />{/if}
  <p class="hint" role="timer">{t.startsIn({ seconds: Math.max(1, clock.secondsUntil(cup.dueAt ?? 0)) })}</p>
</div>

<style>
  .rule {
    gap: 1.25rem;
    margin-block: auto;
    padding-bottom: 3rem;
    text-align: center;
    animation: enter 300ms cubic-bezier(0.3, 1.4, 0.6, 1);
  }

  .game {
    align-self: center;
    padding: 0.15rem 0.8rem;
    border-radius: 1rem;
    background: var(--card);
  }

  .last {
    background: var(--gold);
    color: #1f2433;
    font-weight: 600;
  }

  .rule h2.row {
    justify-content: center;
    font-size: 2.1rem;
  }

  .sentence {
    font-size: 1.15rem;
  }

  @media (orientation: landscape) and (height < 30rem) {
    .rule {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
      padding-bottom: 0;
    }
  }

  @keyframes enter {
    from {
      transform: scale(0.85);
    }
  }
</style>
