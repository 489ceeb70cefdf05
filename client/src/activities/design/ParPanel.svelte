<script lang="ts">
  import { cellAt } from '@gridhall/shared/grid/cell';
  import { STARTER_BOARD, STARTER_MOVES } from '@gridhall/shared/traps/board';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { sayCell } from '../../i18n/formats';
  import { designText } from '../../i18n/generated/design';
  import RouteLetters from '../../traps/RouteLetters.svelte';
  import type { Easel } from './easel.svelte';
  import { sayBoardRefusal } from './wording';

  const { easel }: { easel: Easel } = $props();
  const t = $derived(designText.par);
  const { check, reviewed, isReviewCurrent, warnings } = $derived(easel);
  const review = $derived(reviewed?.review ?? null);
  const isProven = $derived(review?.pars.every(({ proven }) => proven) ?? true);
  const isBlank = $derived(easel.course.board.tiles.every((tile) => tile === 'empty'));

  function startName(index: number): string {
    const board = (reviewed ?? easel).course.board;
    return t.from({ cell: sayCell(cellAt(board.size, board.starts[index] ?? 0)) });
  }
</script>

<div class="row spread">
  <h2>{isProven ? t.title : t.bestFound}</h2>
  {#if check.ok}
    <label class="check hint"><input type="checkbox" bind:checked={easel.showsRoute} />{t.showRoute}</label>
  {/if}
</div>
<div
  class={['stack result', { stale: review && !isReviewCurrent }]}
  aria-live="polite"
  aria-busy={check.ok && !isReviewCurrent}
>
  {#if !check.ok}
    <p class={['note', { problem: check.refusal.code !== 'no-items' }]} data-refusal>
      {sayBoardRefusal(check.refusal)}
    </p>
  {:else if reviewed && review}
    {const isAlone = $derived(review.pars.length === 1)}
    {const [greed = null] = $derived(review.greed)}
    <ul>
      {#each review.pars as { score, moves, route }, index (index)}
        <li class={{ alone: isAlone }} aria-atomic="true">
          {#if !isAlone}<span class="hint">{startName(index)}</span>{/if}
          <span data-par>
            <span class="for-readers">{t.title}</span> <b>{score}</b>
            {t.inMoves({ moves })}
          </span>
          {#if isAlone && easel.showsRoute}<RouteLetters {route} />{/if}
        </li>
      {/each}
    </ul>
    <p class="hint">
      {isProven ? t.meaning({ budget: reviewed.course.moves }) : t.unproven}
      {#if isAlone && greed !== null && greed !== review.pars[0]?.score}{t.greed({ score: greed })}{/if}
    </p>
  {:else}
    <p class="hint">{isReviewCurrent ? t.failed : t.working}</p>
  {/if}
  {#each warnings as warning (warning)}
    <p class="note" data-warning>{warning}</p>
  {:else}
    {#if review}<p class="row well"><CircleCheck size={18} />{t.allWell}</p>{/if}
  {/each}
</div>
{#if isBlank}
  <button
    class="button"
    onclick={() => easel.edit({ type: 'load', board: STARTER_BOARD, moves: STARTER_MOVES })}
  >
    {designText.example}
  </button>
{/if}

<style>
  h2 {
    line-height: 2.25rem;
    white-space: nowrap;
  }

  .result {
    gap: 0.5rem;
  }

  /* Most reviews are back before the delay is over, and then nothing blinks. */
  .stale {
    opacity: 0.5;
    transition: opacity 150ms 250ms;
  }

  ul {
    display: grid;
    gap: 0.4rem;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    align-items: baseline;
    justify-content: space-between;
  }

  .alone b {
    color: var(--action);
    font-size: 2.5rem;
    line-height: 1.1;
  }

  .well {
    color: var(--good);
    font-size: 0.875rem;
    font-weight: 500;
  }
</style>
