<script lang="ts">
  import type { CourseView } from '@gridhall/shared/activities/hunt/view-types';
  import { untrack, type Snippet } from 'svelte';
  import { roundText } from '../../../i18n/generated/frame';
  import RoundTimer, { HURRY_SECONDS } from '../../../room/round/RoundTimer.svelte';
  import type { TableClock } from '../../../room/table-clock.svelte';
  import { messages } from '../../../ui/messages.svelte';
  import { playSound } from '../../../ui/sounds';
  import type { Party } from '../party.svelte';

  interface Props {
    party: Party;
    course: CourseView;
    clock: TableClock;
    /** What stands beside the clock. */
    children: Snippet;
  }

  const ANNOUNCED_SECONDS = [30, HURRY_SECONDS];

  const { party, course, clock, children }: Props = $props();
  const { endsAt } = $derived(party.seat);
  const now = $derived(Math.max(clock.now, course.startsAt));
  const secondsLeft = $derived(endsAt === null ? null : Math.max(0, Math.ceil((endsAt - now) / 1000)));

  $effect(() => {
    const seconds = ANNOUNCED_SECONDS.find((one) => one === secondsLeft);
    if (seconds) untrack(() => messages.announce(roundText.secondsLeft({ seconds })));
    if (seconds === HURRY_SECONDS) untrack(() => playSound('hurry'));
  });
</script>

<div class="row spread">
  {@render children()}
  <RoundTimer
    seconds={secondsLeft ?? Math.floor((now - course.startsAt) / 1000)}
    countsUp={secondsLeft === null}
  />
</div>
<div class="bar"><div style:width="{(100 * party.foundCount) / course.list.length}%"></div></div>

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
