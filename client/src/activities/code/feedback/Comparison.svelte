<script lang="ts">
  import { rowsOf } from '@gridhall/shared/grid/cell';
  import { gridCellsIn } from '@gridhall/shared/tasks/answers';
  import type { Case, Task } from '@gridhall/shared/tasks/task';
  import { codeText as t } from '../../../i18n/generated/code';

  /** An answer that has a line for each row of the grid, beside the student's where that differs. */
  const { task, one, given }: { task: Task; one: Case; given: string | null } = $props();
  const expected = $derived(linesOf(task.answer(one)));

  function linesOf(answer: string): string[][] {
    return task.form === 'grid'
      ? rowsOf(one.size, gridCellsIn(answer))
      : rowsOf({ rows: one.size.rows, cols: 2 }, answer.split(' '));
  }
</script>

{#snippet answer(caption: string, lines: string[][], kind: string)}
  <table class={kind}>
    <caption>{caption}</caption>
    {#if task.form === 'pairs'}
      <thead dir="ltr">
        <tr>
          {#each ['row', 'size', 'col'] as name (name)}<th scope="col">{name}</th>{/each}
        </tr>
      </thead>
    {/if}
    <tbody dir="ltr">
      {#each lines as line, row (row)}
        <tr>
          <th scope="row">{row + task.origin}</th>
          {#each line as value, col (col)}
            {const differs = $derived(given !== null && linesOf(given)[row]?.[col] !== expected[row]?.[col])}
            <td>
              {#if differs}<mark>{value}</mark>{:else}{value}{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

<div class="row wrap">
  {@render answer(t.expected, expected, 'right')}
  {#if given !== null}{@render answer(t.given, linesOf(given), 'wrong')}{/if}
</div>

<style>
  div {
    flex: none;
    gap: 0.5rem 1.5rem;
    align-items: start;
    justify-content: center;
  }

  table {
    border-collapse: collapse;
  }

  caption {
    font-size: 0.8125rem;
    font-weight: 500;
    white-space: nowrap;
  }

  tbody {
    font:
      0.8125rem / 1.15 ui-monospace,
      monospace;
    text-align: end;
  }

  th {
    padding-inline-end: 0.4rem;
    color: var(--muted);
    font-weight: 400;
  }

  td {
    padding: 0 0.15rem;
  }

  mark {
    background: var(--good-soft);
    color: var(--good);
    font-weight: 700;
  }

  .wrong mark {
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
