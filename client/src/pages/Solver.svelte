<script lang="ts">
  import type { Draft } from '@gridhall/shared/wordsearch/draft';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import { common } from '../i18n/generated/frame';
  import { solverText as t } from '../i18n/generated/solver';
  import { sayReadingRefusal } from '../lists/wording';
  import { openRoom } from '../room/open-room';
  import { Problem } from '../solver/problem.svelte';
  import SolverInput from '../solver/SolverInput.svelte';
  import SolverResult from '../solver/SolverResult.svelte';
  import Logo from '../ui/Logo.svelte';
  import { messages } from '../ui/messages.svelte';

  const problem = new Problem();
  const { engine, grid, list, solution } = $derived(problem);
  const isPlayable = $derived(solution?.ok && solution.value.words.some(({ matches }) => matches.length > 0));
  let result: HTMLElement;
  let isOpening = false;

  async function open(enter: (draft: Draft) => Promise<void>): Promise<void> {
    if (!engine || !grid || !list || isOpening) return;
    const cells = grid.cells.map((letter, index) => (grid.holes.includes(index) ? null : letter));
    const draft = engine.draftFromGrid(
      { size: grid.size, cells },
      { ...list, title: grid.title || list.title },
    );
    if (!draft.ok) return messages.warn(sayReadingRefusal(draft.refusal));
    isOpening = true;
    await enter(draft.value);
    isOpening = false;
  }
</script>

<svelte:head><title>{common.solver.name} · Gridhall</title></svelte:head>

{#snippet actions()}
  <button class="button" onclick={() => open((draft) => openRoom('build', { draft }))}>
    <Pencil size={16} />{t.edit}
  </button>
  {#if isPlayable}
    <button
      class="button"
      onclick={() => open((draft) => openRoom('hunt', { source: { kind: 'draft', draft } }))}
    >
      <Play size={16} />{t.play}
    </button>
  {/if}
{/snippet}

<header class="row">
  <Logo />
  <h1>{common.solver.name}</h1>
</header>
<main>
  <div class="card stack">
    <SolverInput
      {problem}
      onexample={() => requestAnimationFrame(() => result.scrollIntoView({ block: 'nearest' }))}
    />
  </div>
  <section bind:this={result} class="card stack" aria-label={t.solved}>
    {#if grid && solution?.ok}
      <SolverResult {grid} solution={solution.value} {actions} />
    {:else if solution && !solution.ok}
      <p class="note problem" role="alert">{sayReadingRefusal(solution.refusal)}</p>
    {:else}
      <p class="hint empty">{t.empty}</p>
    {/if}
  </section>
</main>

<style>
  header {
    gap: 1.25rem;
    padding: 0.65rem clamp(0.75rem, 2vw, 1.5rem);
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }

  h1 {
    font-size: 1rem;
    font-weight: 600;
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(0.6rem, 2vw, 1.25rem);
    align-items: start;
    max-width: 84rem;
    margin: 0 auto;
    padding: clamp(0.6rem, 2vw, 1.25rem);
  }

  .card {
    padding: clamp(0.7rem, 2vw, 1.1rem);
  }

  .empty {
    padding: clamp(1rem, 14vw, 12rem) 1rem;
    font-size: 1rem;
    text-align: center;
  }

  @media (min-width: 56rem) {
    main {
      grid-template-columns: 26rem minmax(0, 1fr);
    }
  }
</style>
