<script lang="ts">
  import type { DesignPresence } from '@gridhall/shared/activities/design/commands';
  import { courseOf, changeFor, wishToPaint, withChange } from '@gridhall/shared/activities/design/sketch';
  import { cellAt, isInside, type Cell } from '@gridhall/shared/grid/cell';
  import { cellsWith } from '@gridhall/shared/traps/board';
  import type { Paint } from '@gridhall/shared/traps/paint';
  import { strokeFrom } from '../../editing/stroke';
  import Cursor from '../../grid/Cursor.svelte';
  import { cellUnder, type Gesture, type Point } from '../../grid/gesture';
  import { cursorAfterKey } from '../../grid/keys';
  import { sayCell } from '../../i18n/formats';
  import { designText as t } from '../../i18n/generated/design';
  import Routes from '../../traps/Routes.svelte';
  import TrapBoard from '../../traps/TrapBoard.svelte';
  import { cssColour } from '../../ui/colours';
  import { messages } from '../../ui/messages.svelte';
  import type { Easel } from './easel.svelte';

  /** The keys are the board's own notation, so they are the same in every language. */
  const KEYS: Readonly<Record<string, Paint>> = {
    1: 'item',
    '-': 'trap',
    '#': 'wall',
    s: 'start',
    0: 'empty',
    delete: 'empty',
    backspace: 'empty',
  };

  const { easel }: { easel: Easel } = $props();
  const help = $props.id();
  const { room, check, cursor } = $derived(easel);
  /** The drag under way, which is sent as one edit when it ends. */
  let stroke = $state.raw<{ cells: readonly Cell[]; paint: Paint } | null>(null);
  const { board } = $derived.by(() => {
    const { sketch, course } = easel;
    return stroke ? courseOf(withChange(sketch, changeFor(sketch, wishToPaint(stroke), null))) : course;
  });
  const friends = $derived(
    room.presence
      .map(({ member, value }) => ({ member, cell: (value as DesignPresence).cursor }))
      .filter(({ cell }) => isInside(board.size, cell)),
  );
  const flagged = $derived.by(() => {
    if (check.ok) return check.value.flatMap(({ cells }) => cells);
    return 'cell' in check.refusal ? [check.refusal.cell] : [];
  });
  const routes = $derived.by(() => {
    const pars = easel.showsRoute && easel.isReviewCurrent ? easel.reviewed?.review?.pars : null;
    const { starts } = easel.course.board;
    return (pars ?? []).map(({ route }, index) => ({
      start: starts[index] ?? 0,
      route,
      colour: 'var(--action)',
      dashed: true,
    }));
  });

  function paintCells(cells: Cell[], paint: Paint): void {
    const [only] = cells;
    if (!only || !easel.edit({ type: 'paint', cells, paint })) return;
    const where = cells.length > 1 ? t.cells({ cells: cells.length }) : sayCell(only);
    messages.announce(t.painted({ what: t.paints[paint], where }));
  }

  function onpress(point: Point): Gesture<Point> {
    const start = cellUnder(point);
    const paint = easel.paintFrom(start);
    const show = (cells: readonly Cell[]): void => {
      stroke = cells.length > 0 ? { cells, paint } : null;
      easel.pointed = cells.at(-1) ?? easel.pointed;
    };
    return strokeFrom(board.size, start, show, (cells) => paintCells(cells, paint));
  }

  function ontap(cell: Cell): void {
    easel.pointed = cell;
    paintCells([cell], easel.paintFrom(cell));
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    // Ctrl with Alt is how some keyboards type #.
    if (metaKey || (ctrlKey && !altKey)) return;
    const next = shiftKey && key.startsWith('Arrow') ? cursorAfterKey(board.size, cursor, event) : null;
    if (next) return paintCells([next, cursor], easel.brush);
    const paint = key === ' ' || key === 'Enter' ? easel.paintFrom(cursor) : KEYS[key.toLowerCase()];
    if (!paint) return;
    event.preventDefault();
    easel.pointed = cursor;
    paintCells([cursor], paint);
  }
</script>

<p id={help} hidden>{t.boardHelp}</p>
<TrapBoard
  {board}
  items={cellsWith(board, 'item')}
  numbers={easel.showsNumbers}
  label={t.board}
  origin={easel.showsNumbers ? 0 : 1}
  captures
  namesAt={(index) => (board.starts.includes(index) ? [t.start] : [])}
  oncursor={(cell) => (easel.pointed = cell)}
  {...{ help, cursor, onpress, ontap, onkeydown }}
>
  {#snippet under()}
    <g opacity={easel.showsNumbers ? 0.4 : 0.85}><Routes {board} {routes} /></g>
    {#each board.starts.map((start) => cellAt(board.size, start)) as { row, col } (`${row},${col}`)}
      <circle class="start" cx={col + 0.5} cy={row + 0.5} r="0.36" />
    {/each}
    {#each flagged as { row, col } (`${row},${col}`)}
      <rect
        class={['flag', { fatal: !check.ok }]}
        x={col + 0.07}
        y={row + 0.07}
        width="0.86"
        height="0.86"
        rx="0.15"
      />
    {/each}
  {/snippet}
  {#each friends as { member, cell } (member)}
    <Cursor
      {cell}
      colour={cssColour(room.member(member).colour)}
      name={room.nameOf(member)}
      cols={board.size.cols}
    />
  {/each}
  <Cursor cell={cursor} />
</TrapBoard>

<style>
  .start {
    fill: var(--good-soft);
    stroke: var(--good);
    stroke-width: 0.025;
  }

  .flag {
    fill: none;
    stroke: var(--gold-ink);
    stroke-dasharray: 0.12 0.08;
    stroke-width: 0.04;
  }

  .fatal {
    stroke: var(--danger);
  }
</style>
