<script lang="ts">
  import { CASES_DEALT } from '@gridhall/shared/tasks/deal';
  import { pythonFunction } from '@gridhall/shared/tasks/starters';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { onMount, untrack } from 'svelte';
  import { codeText } from '../../../i18n/generated/code';
  import { roomText } from '../../../i18n/generated/frame';
  import { starterText } from '../../../i18n/generated/tasks';
  import AskingButton from '../../../ui/AskingButton.svelte';
  import { python } from '../python/python.svelte';
  import type { Workbench } from '../workbench.svelte';
  import Editor from './Editor.svelte';
  import { PythonRunner } from './python-runner.svelte';
  import type { Way } from './ways';

  const { bench, onway }: { bench: Workbench; onway: (way: Way) => void } = $props();
  const t = $derived(codeText.python);
  const runner = new PythonRunner(untrack(() => bench));
  const starter = $derived(pythonFunction(bench.task, starterText.yourCode));
  const source = $derived(bench.drafts.texts?.[bench.id] ?? starter);
  /** Once the code has been edited, its lines are no longer those that ran. */
  const lit = $derived(bench.litLine?.source === source ? bench.litLine : null);
  const news = $derived.by(() => {
    if (python.status === 'fetching') return t.fetching({ percent: Math.floor(100 * python.progress) });
    if (python.status === 'starting') return t.starting;
    if (!runner.isBusy) return '';
    return bench.room.status === 'reconnecting' ? t.offline : t.running;
  });

  onMount(() => python.use());
  onMount(() => () => runner.stop());
</script>

{#if python.status === 'unfit'}
  <div class="card stack" role="alert">
    <p>{t.unfit}</p>
    <button class="button primary" onclick={() => onway('terminal')}>{codeText.ways.terminal}</button>
    <button class="button" onclick={() => onway('paste')}>{codeText.ways.paste}</button>
  </div>
{:else if bench.drafts.texts === null || python.status === 'off'}
  <p class="card hint grow">{t.opening}</p>
{:else}
  {#key bench.id}
    <Editor
      text={source}
      {lit}
      onchange={(text) => bench.drafts.write(bench.id, text)}
      onrun={() => runner.runExample(source)}
    />
  {/key}
  {#if python.status === 'not-fetched'}
    <div class="note problem row spread" role="alert">
      {t.notFetched}<button class="button small" onclick={() => python.start()}>{roomText.tryAgain}</button>
    </div>
  {/if}
  <div class="row wrap actions" data-python={python.status}>
    <AskingButton
      class="button icon"
      title={t.reset.deed}
      aria-label={t.reset.deed}
      disabled={source === starter}
      ask={t.reset}
      loss={() => t.reset.loss}
      onact={() => bench.drafts.write(bench.id, starter)}
    >
      <RotateCcw size={18} />
    </AskingButton>
    <p class="hint grow">
      {#if news}{news}{:else}<span class="keys">{t.keys}</span>{/if}
    </p>
    {#if runner.isBusy}<button class="button small danger" onclick={() => runner.stop()}>
        {t.stop}
      </button>{/if}
    <div class="row runs">
      <button class="button" aria-disabled={runner.isBusy} onclick={() => runner.runExample(source)}>
        {t.example}
      </button>
      <button
        class="button primary"
        disabled={!bench.canCheck}
        aria-disabled={runner.isBusy}
        onclick={() => runner.check(source)}
      >
        {bench.isEntry ? t.enter : t.check({ cases: CASES_DEALT })}
      </button>
    </div>
  </div>
{/if}

<style>
  .keys {
    font-size: 0.75rem;
  }

  .actions > p {
    line-height: 1.15;
  }

  [aria-disabled='true'] {
    cursor: progress;
  }

  @media (hover: none) {
    .keys {
      display: none;
    }
  }

  @media (max-width: 34rem) {
    .runs {
      order: -1;
      width: 100%;
    }

    .runs > button {
      flex: auto;
    }
  }
</style>
