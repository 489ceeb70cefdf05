<script lang="ts">
  import type { ParadedBoard } from '@gridhall/shared/activities/summary';
  import { listed } from '../../../i18n/formats';
  import { lessonText } from '../../../i18n/generated/frame';
  import { projectorText as t } from '../../../i18n/generated/pupils';
  import type { RoomState } from '../../../room/room-state.svelte';
  import { seatOf } from '../../../classroom/class-state';
  import { commonest } from './commonest';
  import WalkedBoard from './WalkedBoard.svelte';

  const STEP_MS = 600;
  const REST_STEPS = 6;
  /** Any more, and the back row couldn't tell the tokens apart. */
  const MOST_AT_ONCE = 4;

  /** Every route of a Plan round, walked at once, over and over. After a swap, the boards take turns. */
  const { room }: { room: RoomState } = $props();
  const { plans } = $derived(seatOf(room, 'projector'));
  let turn = $state(0);
  let steps = $state(0);
  const first = $derived((turn % Math.ceil(plans.length / MOST_AT_ONCE)) * MOST_AT_ONCE);
  const shown = $derived(plans.slice(first, first + MOST_AT_ONCE));

  $effect(() => {
    const ticking = setInterval(() => {
      const longest = Math.max(...shown.flatMap(({ routes }) => routes.map(({ route }) => route.length)));
      if (++steps < longest + REST_STEPS) return;
      steps = 0;
      turn++;
    }, STEP_MS);
    return () => clearInterval(ticking);
  });

  function playersOf({ groups, routes }: ParadedBoard): string {
    const [group, ...others] = groups;
    if (group === undefined) return listed(routes.map(({ member }) => room.nameOf(member)));
    return others.length > 0
      ? t.groups({ numbers: listed(groups.map((one) => `${one + 1}`)) })
      : lessonText.group({ number: group + 1 });
  }
</script>

<div class={['boards', { several: plans.length > 1 }]} role="group" aria-label={t.plans}>
  {#each shown as plan, index (first + index)}
    <figure class="card stack" data-plans={plan.routes.length}>
      {#if plans.length > 1}<figcaption class="clip"><bdi>{playersOf(plan)}</bdi></figcaption>{/if}
      {#if commonest(plan.routes)}<p class="common">{t.commonest({ routes: plan.routes.length })}</p>{/if}
      <div class="stack" inert><WalkedBoard {room} {plan} {steps} /></div>
    </figure>
  {/each}
</div>
{#if plans.length > MOST_AT_ONCE}
  <p class="muted">
    {t.boards({ shown: shown.length, first: first + 1, last: first + shown.length, all: plans.length })}
  </p>
{/if}

<style>
  .common {
    font-size: 0.6em;
  }

  .boards {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    justify-content: center;
    width: min(100%, 62vh);
  }

  .several {
    align-content: center;
    width: min(100%, 58vh);
    min-height: min(68vh, 100vw);
  }

  figure {
    gap: 0.1em;
    width: 100%;
    margin: 0;
    padding: 0.5rem;
  }

  .several figure {
    width: calc(50% - 0.25rem);
  }

  figcaption,
  p {
    font-size: 0.7em;
    font-weight: 700;
  }
</style>
