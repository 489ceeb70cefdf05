<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { ComponentProps } from 'svelte';
  import { raceText as t } from '../../i18n/race';
  import { roundText } from '../../i18n/round';
  import '../../room/settling.css';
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
    onend: () => void;
  }

  const { runner, planner, hasStarted, newsId, onmove, onend }: Props = $props();
  const { room, own } = $derived(runner);
  const { mode } = $derived(runner.table.settings);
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
        <TriangleAlert size={16} />{t.fog.flag}
      </button>
    {/if}
    {#if mode === 'classic' || mode === 'fog'}
      <button
        class="button small corner"
        disabled={!hasStarted}
        onclick={() => room.session.play({ type: 'finish' })}
      >
        <Flag size={16} />{t.finish}
      </button>
    {/if}
  </div>
{:else}
  <div class="row wrap afterwards settling">
    {#if own && planner}
      <button class="button" onclick={() => planner.send(false)}>{t.plan.change}</button>
    {/if}
    {#if room.directs}<button class="button" onclick={onend}>{roundText.end}</button>{/if}
  </div>
{/if}

<style>
  .afterwards {
    justify-content: center;
  }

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
    .corner :global(svg) {
      display: none;
    }
  }
</style>
