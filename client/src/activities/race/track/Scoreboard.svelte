<script lang="ts">
  import type { CourseView } from '@gridhall/shared/activities/race/view-types';
  import { range } from '@gridhall/shared/core/lists';
  import type { Snippet } from 'svelte';
  import { raceText as t } from '../../../i18n/generated/race';
  import RoundTimer from '../../../room/round/RoundTimer.svelte';
  import type { TableClock } from '../../../room/table-clock.svelte';
  import type { Runner } from '../runner.svelte';

  interface Props {
    runner: Runner;
    course: CourseView;
    clock: TableClock;
    /** Null for someone who is watching, or has finished. */
    movesUsed: number | null;
    children: Snippet;
    action: Snippet;
  }

  /** A larger budget is shown as a bar. */
  const MOST_PIPS = 20;

  const { runner, course, clock, movesUsed, children, action }: Props = $props();
  const { own, table } = $derived(runner);
  const { mode, rounds } = $derived(table.settings);
  const { goal, revealsAtEnd } = $derived(runner.mode);
  const { startsAt, budget, target } = $derived(course);
  const endsAt = $derived(own?.endsAt ?? course.endsAt);
  const limit = $derived(endsAt === null ? null : (endsAt - startsAt) / 1000);
  const seconds = $derived(endsAt === null ? null : Math.min(clock.secondsUntil(endsAt), limit ?? 0));
  const isDouble = $derived(clock.now >= (table.tricks?.doubleFrom ?? Infinity));
  const aim = $derived.by(() => {
    if (goal !== null) return endsAt === null ? t.goal({ score: goal }) : '';
    if (target) return t.target({ score: target });
    return table.par === null ? '' : t.par({ score: table.par });
  });
</script>

<div class="row heading">
  <div class="grow middle">
    <p class={['clip', seconds === null ? 'title' : 'hint']}>
      {[
        // First, since a narrow phone cuts off the end.
        rounds > 1 && t.round({ round: table.seriesRound + 1, rounds }),
        runner.room.solo?.stageIn(table) ?? t.modes[mode].name,
        aim,
      ]
        .filter(Boolean)
        .join(' · ')}
    </p>
    {#if seconds !== null}<RoundTimer {seconds} note={isDouble ? t.double : ''} />{/if}
  </div>
  {@render children()}
</div>
<div class="row spread scoreboard">
  {#if own && !revealsAtEnd}
    <p class={['aim', { echo: table.racers.length > 1 && budget === null }]}>
      <strong data-score>{own.score}</strong> <span class="hint">{t.score}</span>
    </p>
  {/if}
  {#if budget !== null && movesUsed !== null}
    {const left = $derived(budget - movesUsed)}
    <div class="gauge">
      <p class="hint">{t.movesLeft({ moves: left })}</p>
      {#if budget > MOST_PIPS}
        <span class="track"><span style:width="{(100 * left) / budget}%"></span></span>
      {:else}
        <span class="pips">
          {#each range(budget) as move (move)}<i class={{ spent: move >= left }}></i>{/each}
        </span>
      {/if}
    </div>
  {/if}
  <div class="action">{@render action()}</div>
</div>

<style>
  .heading {
    gap: 0.2rem;
    min-height: 2.9rem;
  }

  .middle {
    display: flex;
    flex-direction: column;
    align-items: start;
    line-height: 1.25;
  }

  .middle p {
    max-width: 100%;
  }

  .title {
    font-weight: 600;
    white-space: normal;
  }

  .scoreboard {
    align-items: end;
  }

  /* The menu and the reactions have the corners, and the standings show one's score. */
  @media (width < 44rem) and (orientation: portrait) {
    .heading {
      padding-inline: 2.1rem;
    }

    .echo {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  .action {
    flex: none;
    margin-inline-start: auto;
  }

  .action:empty {
    display: none;
  }

  .aim {
    white-space: nowrap;
  }

  strong {
    font-size: 2rem;
    line-height: 1;
  }

  .gauge {
    --colour: var(--action);
    display: grid;
    flex: 0 1 10.5rem;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    gap: 0.3rem;
    justify-items: end;
    margin-inline-start: auto;
    padding-bottom: 0.2rem;
    white-space: nowrap;
  }

  .track {
    width: 100%;
    height: 0.5rem;
    border-radius: 1rem;
    background: var(--line);
  }

  .track span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--colour);
  }

  .pips {
    display: flex;
    gap: 3px;
    justify-content: end;
    width: 100%;
  }

  i {
    flex: 0 1 0.75rem;
    height: 0.75rem;
    border-radius: 3px;
    background: var(--colour);
  }

  .spent {
    background: var(--edge);
  }
</style>
