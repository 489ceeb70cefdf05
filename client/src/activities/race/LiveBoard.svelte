<script lang="ts">
  import type { VisibleItems } from '@gridhall/shared/activities/race/foresight';
  import { knownBoard } from '@gridhall/shared/activities/race/predict';
  import type { CourseView } from '@gridhall/shared/activities/race/view-types';
  import { cellAt, indexOf, type Cell } from '@gridhall/shared/grid/cell';
  import { cellsWith, destination, MOVES, type Move } from '@gridhall/shared/traps/board';
  import { neighboursOf } from '@gridhall/shared/traps/fog';
  import { positionAfter } from '@gridhall/shared/traps/walk';
  import { onMount } from 'svelte';
  import { preferences } from '../../device/preferences.svelte';
  import Cursor from '../../grid/Cursor.svelte';
  import { cellUnder, type Gesture, type Point } from '../../grid/gesture';
  import { raceText as t } from '../../i18n/race';
  import type { TableClock } from '../../room/table-clock.svelte';
  import Routes from '../../traps/Routes.svelte';
  import TrapBoard from '../../traps/TrapBoard.svelte';
  import { cssColour } from '../../ui/colours';
  import { steady } from '../../ui/steady';
  import ComingGems from './ComingGems.svelte';
  import FogMarks from './FogMarks.svelte';
  import type { Planner } from './planner.svelte';
  import type { Runner } from './runner.svelte';
  import { swipe } from './steering';
  import TakenGems from './TakenGems.svelte';
  import Tokens from './Tokens.svelte';

  interface Props {
    runner: Runner;
    course: CourseView;
    clock: TableClock;
    planner: Planner | null;
    onmove: (move: Move) => void;
  }

  /** A swipe must cross this share of the board. */
  const SWIPE = 0.07;
  /** On a zoomed board, nobody should have to step onto a cell that is out of sight. */
  const LOOK_AHEAD = 3;

  const { runner, course, clock, planner, onmove }: Props = $props();
  const { table, seat, own, cast } = $derived(runner);
  const help = $props.id();
  const isFog = $derived(table.settings.mode === 'fog');
  const board = $derived(knownBoard(course.board, own));
  const steadyItems = steady<VisibleItems>();
  const { items, coming } = $derived(steadyItems(visibleItems()));
  /** A number that is 0 clears the mist all round it. */
  const cleared = $derived(
    Object.entries(own?.survey?.counts ?? {}).flatMap(([cell, count]) => [
      Number(cell),
      ...(count === 0 ? neighboursOf(board.size, Number(cell)) : []),
    ]),
  );
  const isCountingDown = $derived(clock.now < course.startsAt);
  const at = $derived(own && (planner?.end ?? own.at));
  const tokens = $derived([
    ...table.racers.flatMap(({ member, at }) =>
      at === null || member === own?.member ? [] : { member, at },
    ),
    ...(own && at !== null ? [{ member: own.member, at }] : []),
  ]);
  const routes = $derived(
    [...seat.rivalRoutes, ...(own && !isFog ? [{ ...own, route: planner?.route ?? own.route }] : [])].map(
      ({ member, start, route }) => ({ start, route, colour: cssColour(cast(member).look.colour) }),
    ),
  );
  let trapBoard: TrapBoard;
  let hasDragged = false;

  onMount(() => void requestAnimationFrame(() => trapBoard?.focus()));

  function visibleItems(): VisibleItems {
    if (table.settings.mode === 'scramble') return runner.scrambleItems(clock.now);
    const planned = positionAfter(board, course.start, planner?.route ?? '').board;
    return { items: (planner ? null : own?.items) ?? cellsWith(planned, 'item'), coming: [] };
  }

  function isMisty(index: number): boolean {
    return isFog && !cleared.includes(index) && !items.includes(index);
  }

  function namesAt(index: number): string[] {
    const count = own?.survey?.counts[index];
    return [
      ...tokens.filter(({ at }) => at === index).map(({ member }) => cast(member).label),
      ...(count === undefined ? [] : [t.fog.around(count)]),
      ...(own?.flags.includes(index) ? [t.fog.flagged] : []),
      ...(coming.some(({ cell }) => cell === index) ? [t.coming] : []),
    ];
  }

  function moveTo(cell: Cell): Move | undefined {
    return MOVES.find((move) => at !== null && destination(board, at, move) === indexOf(board.size, cell));
  }

  function drag(move: Move | undefined): void {
    if (!move) return;
    hasDragged = true;
    onmove(move);
  }

  /** A plan is drawn by a finger that starts on the token and goes from cell to cell. Anything else is a swipe. */
  function onpress(point: Point): Gesture<Point> {
    hasDragged = false;
    if (!planner || indexOf(board.size, cellUnder(point)) !== at)
      return swipe(point, board.size.cols * SWIPE, drag);
    return { move: (point) => drag(moveTo(cellUnder(point))) };
  }

  function ontap(cell: Cell): void {
    if (hasDragged) return;
    const move = moveTo(cell);
    if (move && !runner.isFlagging) onmove(move);
    else runner.toggleFlag(indexOf(board.size, cell));
  }
</script>

<TrapBoard
  bind:this={trapBoard}
  {board}
  {items}
  {help}
  {namesAt}
  {isMisty}
  {onpress}
  {ontap}
  label={t.board}
  marksStarts={!isFog}
  numbers={preferences.numbers && !isFog}
  cursor={at === null ? null : cellAt(board.size, at)}
  lookAhead={LOOK_AHEAD}
  captures={own?.isFinished === false}
>
  {#snippet under()}<Routes {board} {routes} />{/snippet}
  {#if isFog}<FogMarks {board} {at} survey={own?.survey ?? null} flags={own?.flags ?? []} />{/if}
  {#if planner}<TakenGems {board} left={items} />{/if}
  <ComingGems size={board.size} {coming} now={() => runner.arrival()} />
  <Tokens {cast} size={board.size} racers={tokens} bursts={runner.bursts.playing} />
  <!-- Starts turn from round to round, so nobody knows which corner is theirs. -->
  {#if own && at !== null && tokens.length > 1 && isCountingDown}
    <Cursor
      cell={cellAt(board.size, at)}
      colour={cssColour(cast(own.member).look.colour)}
      name={cast(own.member).label}
      cols={board.size.cols}
    />
  {/if}
</TrapBoard>
<p id={help} hidden>{t.boardHelp} {isFog ? t.fog.help : ''}</p>
