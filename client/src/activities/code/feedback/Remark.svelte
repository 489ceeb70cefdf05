<script lang="ts">
  import { itemAt } from '@gridhall/shared/core/lists';
  import { pythonFunction } from '@gridhall/shared/tasks/starters';
  import { remarkOn, type Remark } from '@gridhall/shared/tasks/wording';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { codeText as t } from '../../../i18n/generated/code';
  import { feedback, slipAdvice, starterText } from '../../../i18n/generated/tasks';
  import Prose from '../Prose.svelte';
  import type { RunOutcome, Workbench } from '../workbench.svelte';
  import { remarkOnFault } from './faults';

  const { bench, outcome }: { bench: Workbench; outcome: RunOutcome | null } = $props();
  const { task, index } = $derived(bench);
  const isPassed = $derived(outcome?.kind === 'check' && outcome.verdict.isPassed);
  const isRight = $derived(
    outcome?.verdict.rulings[index]?.isRight && outcome.verdict.answers === outcome.cases.length,
  );
  const next = $derived.by(() => {
    const { tasks } = bench.table;
    const at = tasks.indexOf(bench.id);
    return [...tasks.slice(at + 1), ...tasks.slice(0, at)].find((id) => !bench.seat.tries[id]?.isPassed);
  });
  const { headline, advice } = $derived(outcome ? remarkFor(outcome) : remarkOnExample());

  function remarkOnExample(): Remark {
    const isLong = task.form === 'grid' || task.form === 'pairs';
    return {
      headline: isLong ? t.exampleBelow : t.example({ answer: task.answer(task.example) }),
      advice: [],
    };
  }

  function remarkFor({ kind, cases, verdict, printed, python }: RunOutcome): Remark {
    const run = python?.runs[index];
    const unsent = kind === 'unsent' ? [t.notHandedIn] : [];
    if (run?.fault) {
      const remark = remarkOnFault(run.fault, task, itemAt(cases, index));
      return { ...remark, advice: [...remark.advice, ...unsent] };
    }
    if (python && !run) return { headline: t.faults.stopped, advice: unsent };
    const remark = remarkOn({ feedback, slipAdvice }, task, cases, verdict, index, printed?.[index]);
    // What the starter returns may happen to be what some slip would.
    if (python?.source === pythonFunction(task, starterText.yourCode)) return { ...remark, advice: unsent };
    if (isPassed) return { headline: t.passed({ cases: cases.length }), advice: [remark.headline] };
    if (kind === 'example' && verdict.isPassed && bench.canCheck) return { ...remark, advice: [t.nowCheck] };
    // In the page nothing is printed: it is what `solve` returns that has the wrong form.
    if (!run || verdict.rulings[index]?.given !== null)
      return { ...remark, advice: [...remark.advice, ...unsent] };
    return { ...remark, advice: [...(run.answer === 'None' ? [t.noReturn] : []), t.returns[task.form]] };
  }
</script>

<div class={['remark row wrap', outcome && (isRight ? 'right' : 'wrong')]}>
  <div class="grow" role="status">
    <p><b><Prose text={headline} /></b></p>
    {#each advice as line (line)}<p><Prose text={line} /></p>{/each}
  </div>
  {#if isPassed && next}
    <button class="button primary" onclick={() => bench.turnTo(next)}>
      {t.next}<ArrowRight class="follows-text" size={18} />
    </button>
  {/if}
</div>

<style>
  .remark {
    flex: none;
    padding: 0.55rem 0.8rem;
    border-radius: 0.8rem;
    background: var(--tile);
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }

  .grow {
    flex-basis: 12rem;
  }

  b {
    font-weight: 600;
  }

  .right {
    background: var(--good-soft);
  }

  .wrong {
    background: var(--danger-soft);
  }
</style>
