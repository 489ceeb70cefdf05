<script lang="ts">
  import { itemAt } from '@gridhall/shared/core/lists';
  import { cellAt } from '@gridhall/shared/grid/cell';
  import { gridCellsIn } from '@gridhall/shared/tasks/answers';
  import { namedCell } from '@gridhall/shared/tasks/cases';
  import { gridName, isText } from '@gridhall/shared/tasks/starters';
  import type { Sketch } from '@gridhall/shared/tasks/task';
  import { dequal } from 'dequal/lite';
  import { untrack } from 'svelte';
  import { codeText as t } from '../../../i18n/generated/code';
  import Prose from '../Prose.svelte';
  import type { Workbench } from '../workbench.svelte';
  import CaseGrid from './CaseGrid.svelte';
  import CaseStrip from './CaseStrip.svelte';
  import Comparison from './Comparison.svelte';
  import Remark from './Remark.svelte';
  import Stepper from './Stepper.svelte';
  import { Trace } from './trace.svelte';

  /** The case on show, with what was made of it. Before any run, that is the task's example. */
  const { bench }: { bench: Workbench } = $props();
  const trace = new Trace(untrack(() => bench));
  const { task } = $derived(bench);
  /** Others have yet to enter on the same boards. */
  const outcome = $derived(bench.outcome?.kind === 'entry' && !bench.table.isOver ? null : bench.outcome);
  const index = $derived(outcome ? bench.index : 0);
  const one = $derived(outcome ? itemAt(outcome.cases, index) : task.example);
  const ruling = $derived(outcome?.verdict.rulings[index]);
  const run = $derived(outcome?.python?.runs[index]);
  const wrongAnswer = $derived(ruling?.isRight === false ? ruling.given : null);
  const step = $derived(outcome ? trace.step : undefined);
  const printed = $derived(
    run?.printed.slice(0, step && trace.position < trace.length ? step.printed : undefined),
  );
  const right = $derived(task.sketch(one, (ruling?.isRight && ruling.given) || task.answer(one)));
  const wrong = $derived(wrongAnswer === null ? {} : sketchOfWrong(wrongAnswer));
  const walks = $derived(
    task.cells === 'tiles' && task.form !== 'number' ? task.args.length > 0 : task.args.includes('moves'),
  );
  const args = $derived(
    task.args.map(
      (name, place) => `${name}\u00a0=\u00a0${isText(name) ? `"${one.args[place]}"` : one.args[place]}`,
    ),
  );
  let card: HTMLElement;

  /** Only what differs from the right one. */
  function sketchOfWrong(given: string): Sketch {
    if (task.form === 'grid') {
      const expected = gridCellsIn(task.answer(one));
      return {
        cells: gridCellsIn(given).flatMap((value, at) =>
          value === expected[at] ? [] : cellAt(one.size, at),
        ),
      };
    }
    const { path, cells = [] } = task.sketch(one, given);
    return {
      ...(path && !dequal(path, right.path) && { path }),
      cells: cells.filter((cell) => !right.cells?.some((other) => dequal(cell, other))),
    };
  }

  $effect(() => {
    const faultLine = run?.fault?.line;
    const line = step?.line ?? faultLine;
    const isFault = line === faultLine && (!step || trace.position === trace.length);
    bench.litLine = line && outcome?.python ? { line, isFault, source: outcome.python.source } : null;
  });

  // On a phone it lies below the editor, out of sight.
  let before = untrack(() => ({ outcome, task }));
  $effect(() => {
    if (outcome && outcome !== before.outcome && task === before.task) {
      card.scrollTo(0, 0);
      card.scrollIntoView({ block: 'nearest' });
    }
    before = { outcome, task };
  });
</script>

<section class="card stack" aria-label={t.feedback} bind:this={card}>
  {#if outcome && outcome.kind !== 'unsent' && outcome.cases.length > 1}
    <CaseStrip rulings={outcome.verdict.rulings} {index} onpick={(chosen) => (bench.index = chosen)} />
  {/if}
  <Remark {bench} {outcome} />
  {#if args.length > 0}<p class="args" dir="ltr">{args.join(', ')}</p>{/if}
  <CaseGrid
    {task}
    one={step ? trace.applyTo(one) : one}
    {right}
    {wrong}
    lit={step ? [...step.reads, ...step.writes.map(([cell]) => cell)] : []}
    walker={walks ? { cell: (step && trace.place) || namedCell(one), look: bench.room.me } : null}
  />
  {#if wrong.path || wrong.cells?.length}<p class="hint legend">
      {t.legend({ isBoard: task.cells === 'tiles' })}
    </p>{/if}
  {#if task.origin === 1}<p class="hint legend"><Prose text={t.fromOne({ grid: gridName(task) })} /></p>{/if}
  {#if task.form === 'grid' || task.form === 'pairs'}<Comparison {task} {one} given={wrongAnswer} />{/if}
  {#if outcome && trace.length > 0}<Stepper {trace} />{/if}
  {#if run?.printed}
    <figure>
      <figcaption class="hint">{t.printed}</figcaption>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <pre dir="ltr" tabindex="0">{printed}</pre>
    </figure>
  {/if}
</section>

<style>
  section {
    --gap: 0.6rem;
    --least-grid-height: 13rem;
    padding: 0.75rem;
    overflow: hidden auto;
  }

  .args {
    font:
      0.875rem ui-monospace,
      monospace;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .legend {
    font-size: 0.8125rem;
    text-align: center;
  }

  pre {
    max-height: 5.5rem;
    margin: 0;
    padding: 0.4rem 0.6rem;
    border-radius: 0.6rem;
    background: var(--tile);
    font-size: 0.8125rem;
    overflow: auto;
  }
</style>
