<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { common, roundText } from '../../i18n/generated/frame';
  import { huntText } from '../../i18n/generated/hunt';
  import RoundTimer, { HURRY_SECONDS } from '../../room/round/RoundTimer.svelte';
  import type { TableClock } from '../../room/table-clock.svelte';
  import { messages } from '../../ui/messages.svelte';
  import { playSound } from '../../ui/sounds';
  import type { WordGame } from './game.svelte';

  interface Props {
    game: WordGame;
    startsAt: number;
    /** How far the player has come, from 0 to 1. */
    share: number;
    clock: TableClock;
    /** What stands beside the clock. */
    children: Snippet;
  }

  const ANNOUNCED_SECONDS = [30, HURRY_SECONDS];

  const { game, startsAt, share, clock, children }: Props = $props();
  const { endsAt } = $derived(game.seat);
  const now = $derived(Math.max(clock.now, startsAt));
  const secondsLeft = $derived(endsAt === null ? null : Math.max(0, Math.ceil((endsAt - now) / 1000)));

  const hasStarted = $derived(clock.now >= startsAt);

  onMount(() => void (game.room.dialog = null));
  $effect(() => {
    const text = hasStarted ? common.go : huntText.getReady;
    untrack(() => messages.announce(text));
    if (hasStarted) untrack(() => playSound('go'));
  });
  $effect(() => {
    const seconds = ANNOUNCED_SECONDS.find((one) => one === secondsLeft);
    if (seconds) untrack(() => messages.announce(roundText.secondsLeft({ seconds })));
    if (seconds === HURRY_SECONDS) untrack(() => playSound('hurry'));
  });
</script>

<div class="row spread">
  {@render children()}
  <RoundTimer seconds={secondsLeft ?? Math.floor((now - startsAt) / 1000)} countsUp={secondsLeft === null} />
</div>
<div class="bar"><div style:width="{100 * share}%"></div></div>

<style>
  .spread {
    --timer-font-size: clamp(1rem, 1.8vw, 1.3rem);
  }

  .bar {
    height: 0.5rem;
    margin-top: 0.25rem;
    border-radius: 0.25rem;
    background: var(--tile-alt);
  }

  .bar div {
    height: 100%;
    border-radius: inherit;
    background: var(--action);
    transition: width 400ms cubic-bezier(0.3, 1.2, 0.6, 1);
  }
</style>
