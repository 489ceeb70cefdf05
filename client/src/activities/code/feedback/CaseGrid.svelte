<script lang="ts">
  import { cellAt, indexOf, isInside, type Cell } from '@gridhall/shared/grid/cell';
  import { boardOf } from '@gridhall/shared/tasks/board/boards';
  import type { Case, Sketch, Task } from '@gridhall/shared/tasks/task';
  import { cellsWith } from '@gridhall/shared/traps/board';
  import AtCell from '../../../grid/AtCell.svelte';
  import Grid from '../../../grid/Grid.svelte';
  import { codeText as t } from '../../../i18n/generated/code';
  import TrapBoard from '../../../traps/TrapBoard.svelte';
  import Avatar, { type Look } from '../../../ui/Avatar.svelte';

  /** A case with its indices, and on it the right answer, the student's, and what their program is looking at. */
  interface Props {
    task: Task;
    one: Case;
    right: Sketch;
    wrong?: Sketch;
    lit?: readonly number[];
    walker?: { readonly cell: Cell; readonly look: Look } | null;
    largestCell?: number;
  }

  /** How far past the edge a line is drawn, in cells. */
  const OVERSHOOT = 0.45;

  const { task, one, right, wrong = {}, lit = [], walker = null, largestCell = 84 }: Props = $props();
  const board = $derived(boardOf(one));
  const isShown = (cell: Cell): boolean => isInside(one.size, cell);

  function points(path: readonly Cell[], shift: number): string {
    const within = (value: number, length: number): number =>
      Math.max(-OVERSHOOT, Math.min(length - 1 + OVERSHOOT, value)) + 0.5 + shift;
    return path
      .map(({ row, col }) => `${within(col, one.size.cols)},${within(row, one.size.rows)}`)
      .join(' ');
  }

  function letterOf(code: string | undefined): string {
    return /^\d{2,3}$/.test(code ?? '') ? String.fromCharCode(Number(code)) : '';
  }
</script>

{#snippet sketched({ path = [], cells = [] }: Sketch, kind: 'right' | 'wrong')}
  {const shift = $derived(task.cells === 'tiles' && wrong.path ? (kind === 'right' ? -0.08 : 0.08) : 0)}
  <g class={[kind, task.cells]} data-sketch={kind}>
    {#if path.length > 0}<polyline points={points(path.length > 1 ? path : [...path, ...path], shift)} />{/if}
    {#each [...cells, ...(task.cells === 'codes' ? path.slice(0, 1) : [])].filter(isShown) as { row, col }, index (index)}
      {const inset = $derived(kind === 'right' ? 0.06 : 0.13)}
      <rect x={col + inset} y={row + inset} width={1 - 2 * inset} height={1 - 2 * inset} rx="0.16" />
    {/each}
  </g>
{/snippet}

{#snippet under()}{@render sketched(right, 'right')}{@render sketched(wrong, 'wrong')}{/snippet}

{#snippet lights()}
  {#each lit as index, order (order)}
    <AtCell cell={cellAt(one.size, index)} raised><span class="lit" data-lit={index}></span></AtCell>
  {/each}
{/snippet}

{#if task.cells === 'tiles'}
  <TrapBoard
    {board}
    items={cellsWith(board, 'item')}
    place="meadow"
    origin={task.origin}
    label={t.grid}
    {largestCell}
    {under}
  >
    {#if walker && isShown(walker.cell)}
      <AtCell cell={walker.cell} glides>
        <span data-at={indexOf(one.size, walker.cell)}>
          <Avatar of={walker.look} size="calc(0.62 * var(--cell))" />
        </span>
      </AtCell>
    {/if}
    {#each one.cells as value, index (index)}
      <AtCell cell={cellAt(one.size, index)}><b class="value">{value}</b></AtCell>
    {/each}
    {@render lights()}
  </TrapBoard>
{:else}
  <Grid
    size={one.size}
    origin={task.origin}
    label={t.grid}
    largestCell={Math.min(largestCell, 64)}
    legibleCell={task.cells === 'codes' ? 20 : 15}
    {under}
    over={lights}
  >
    {#snippet content(index)}
      {#if task.cells === 'codes'}
        <span class="coded"><small>{one.cells[index]}</small>{letterOf(one.cells[index])}</span>
      {:else}{one.cells[index]}{/if}
    {/snippet}
  </Grid>
{/if}

<style>
  g {
    fill: none;
    stroke: var(--good);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 0.07;
  }

  .wrong {
    stroke: var(--danger);
  }

  .wrong rect,
  .wrong.tiles polyline {
    stroke-dasharray: 0.12 0.16;
  }

  /* The meadow is the same in light and dark. */
  .tiles {
    stroke: #1c4fb0;
  }

  .tiles.wrong {
    stroke: #b42318;
  }

  polyline {
    opacity: 0.25;
    stroke-width: 0.74;
  }

  .tiles polyline {
    opacity: 0.85;
    stroke-width: 0.1;
  }

  .value {
    place-self: start;
    margin: 4%;
    padding: 0 0.2em;
    border-radius: 0.3em;
    background: rgb(255 255 255 / 0.9);
    color: #1f2433;
    font:
      700 max(0.65rem, calc(var(--cell) * 0.18)) / 1.25 ui-monospace,
      monospace;
  }

  [data-at] {
    display: grid;
  }

  .lit {
    width: 100%;
    height: 100%;
    border: 3px solid #7d5a00;
    border-radius: 18%;
    background: rgb(242 182 50 / 0.4);
    box-shadow: 0 0 0 2px var(--gold);
  }

  .coded {
    display: grid;
    justify-items: center;
    font-size: 0.9em;
  }

  small {
    font:
      0.75em / 1 ui-monospace,
      monospace;
  }
</style>
