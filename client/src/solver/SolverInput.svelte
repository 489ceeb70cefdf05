<script lang="ts">
  import { NOTATIONS } from '@gridhall/shared/formats/grid/reading';
  import { SOLVER_EXAMPLES } from '@gridhall/shared/wordsearch/examples';
  import DirectionPicker from '../grid/DirectionPicker.svelte';
  import { listText } from '../i18n/generated/lists';
  import { solverText as t } from '../i18n/generated/solver';
  import LeftOut from './LeftOut.svelte';
  import ListSwitches from './ListSwitches.svelte';
  import TextSource from '../lists/TextSource.svelte';
  import { sayReadingRefusal, saySkipped } from '../lists/wording';
  import { fileDrop } from '../ui/file-drop';
  import Segmented from '../ui/Segmented.svelte';
  import type { Problem } from './problem.svelte';

  const { problem, onexample }: { problem: Problem; onexample: () => void } = $props();
  const { gridResult, grid, listResult, list } = $derived(problem);
  const layout = $derived({ ...problem.gridChoices, ...grid?.choices });
  let gridSource: TextSource;
  let wordsSource: TextSource;

  function setGrid(text: string, isNew: boolean): void {
    problem.gridText = text;
    if (isNew) problem.gridChoices = {};
    problem.unpackIpuz();
  }

  function setWords(text: string, isNew: boolean): void {
    problem.wordsText = text;
    if (isNew) problem.listChoices = {};
  }

  function tryExample(name: keyof typeof SOLVER_EXAMPLES): void {
    setGrid(SOLVER_EXAMPLES[name].grid, true);
    setWords(SOLVER_EXAMPLES[name].words.join('\n'), true);
    onexample();
  }
</script>

<svelte:window {@attach fileDrop((file) => (grid && !list ? wordsSource : gridSource).read(file))} />

<div class="row wrap">
  <span class="hint">{t.tryExample}</span>
  {#each NOTATIONS as name (name)}<button class="button small" onclick={() => tryExample(name)}>
      {t.examples[name]}
    </button>{/each}
</div>
<TextSource
  bind:this={gridSource}
  label={t.grid}
  placeholder={t.gridPlaceholder}
  text={problem.gridText}
  rows={6}
  monospace
  takesIpuz
  onchange={setGrid}
/>
{#if gridResult}
  {#if !gridResult.ok}<p class="note problem" role="alert">{sayReadingRefusal(gridResult.refusal)}</p>{/if}
  <details>
    <summary>
      {grid
        ? t.understood({
            rows: grid.size.rows,
            cols: grid.size.cols,
            notation: t.notations[grid.choices.notation],
          })
        : t.howRead}
    </summary>
    <Segmented
      label={t.notation}
      options={NOTATIONS.map((notation) => [notation, t.notations[notation]] as const)}
      value={layout.notation ?? 'letters'}
      onchange={(notation) => (problem.gridChoices = { ...problem.gridChoices, notation })}
    />
    {#each ['rowLabels', 'columnLabels'] as const as labels (labels)}
      <label class="check">
        <input
          type="checkbox"
          checked={layout[labels]}
          onchange={() => (problem.gridChoices = { ...problem.gridChoices, [labels]: !layout[labels] })}
        />
        {t[labels]}
      </label>
    {/each}
  </details>
  <LeftOut items={grid?.skipped.map(saySkipped) ?? []} />
{/if}
<TextSource
  bind:this={wordsSource}
  label={t.words}
  placeholder={grid?.words ? t.wordsFromGrid : t.wordsPlaceholder}
  text={problem.wordsText}
  rows={3}
  onchange={setWords}
/>
{#if listResult && !listResult.ok}<p class="note problem" role="alert">
    {sayReadingRefusal(listResult.refusal)}
  </p>{/if}
{#if list || listResult}
  <details>
    <summary>
      {list ? listText.understood({ words: list.entries.length }) : t.howRead}{list?.title
        ? ` · ${listText.titled({ title: list.title })}`
        : ''}
    </summary>
    <ListSwitches
      reading={list}
      choices={problem.listChoices}
      onchange={(choices) => (problem.listChoices = choices)}
    />
  </details>
  <LeftOut
    items={list
      ? [...list.merged.map((label) => listText.merged({ label })), ...list.skipped.map(saySkipped)]
      : []}
  />
{/if}
<DirectionPicker
  label={t.directions}
  value={problem.directions}
  onchange={(directions) => (problem.directions = directions)}
/>

<style>
  details {
    font-size: 0.9375rem;
  }

  summary {
    padding-block: 0.25rem;
    color: var(--action);
    cursor: pointer;
  }
</style>
