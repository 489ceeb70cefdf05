<script lang="ts">
  import { distancesFrom } from '@gridhall/shared/traps/board';
  import Check from '@lucide/svelte/icons/check';
  import Flag from '@lucide/svelte/icons/flag';
  import type { ComponentProps } from 'svelte';
  import { raceText as t } from '../../i18n/race';
  import '../../room/settling.css';
  import AskingButton from '../../ui/AskingButton.svelte';
  import MovePad from './MovePad.svelte';
  import PlanForm from './PlanForm.svelte';
  import type { Planner } from './planner.svelte';
  import type { Runner } from './runner.svelte';

  interface Props {
    runner: Runner;
    planner: Planner | null;
    hasStarted: boolean;
    /** The id of the line that says what is wrong with a plan. */
    newsId: string;
    onmove: ComponentProps<typeof MovePad>['onmove'];
  }

  const { runner, planner, hasStarted, newsId, onmove }: Props = $props();
  const { room, own } = $derived(runner);
  const { mode } = $derived(runner.table.settings);

  /** With no gem left in reach, the moves in hand are worth nothing. */
  function lossByFinishing(): string | null {
    const { course } = runner.table;
    if (!course?.budget || !own?.items) return null;
    const left = course.budget - own.moves;
    const distances = distancesFrom(course.board, [own.at]);
    return own.items.some((cell) => (distances[cell] ?? Infinity) <= left) ? t.finishing.loss(left) : null;
  }
</script>

{#if own?.isFinished === false}
  {#if planner}<PlanForm {planner} disabled={!hasStarted} news={newsId} />{/if}
  <div class="pad">
    <MovePad {onmove} repeats={mode === 'scramble'} flat={mode === 'plan'} />
    {#if mode === 'fog'}
      <button
        class="button small corner left"
        aria-pressed={runner.isFlagging}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => (runner.isFlagging = !runner.isFlagging)}
      >
        <Flag size={16} />{t.fog.flag}
      </button>
    {/if}
    {#if mode === 'classic' || mode === 'fog'}
      <div class="corner">
        <AskingButton
          class="button small"
          disabled={!hasStarted}
          ask={t.finishing.ask}
          loss={lossByFinishing}
          onact={() => room.session.play({ type: 'finish' })}
        >
          <Check size={16} />{t.finish}
        </AskingButton>
      </div>
    {/if}
  </div>
{:else if own && planner}
  <button class="button settling" onclick={() => planner.send(false)}>{t.plan.change}</button>
{/if}

<style>
  .pad {
    position: relative;
    width: 100%;
  }

  /* In the pad's empty corners. */
  .corner {
    position: absolute;
    top: 0;
    right: 0;
  }

  .corner.left {
    right: auto;
    left: 0;
  }

  @media (width < 22rem) {
    .corner > :global(.button > svg),
    .corner > :global(svg) {
      display: none;
    }
  }
</style>
