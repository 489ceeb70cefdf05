<script lang="ts">
  import { knownBoard } from '@gridhall/shared/activities/race/walking/predict-step';
  import { cellAt, indexOf, type Cell } from '@gridhall/shared/grid/cell';
  import { destination, MOVES, type Move } from '@gridhall/shared/traps/board';
  import { onMount, type ComponentProps } from 'svelte';
  import { preferences } from '../../../device/preferences.svelte';
  import Cursor from '../../../grid/Cursor.svelte';
  import { cellUnder, type Gesture, type Point } from '../../../grid/gesture';
  import { raceText as t } from '../../../i18n/generated/race';
  import type { TableClock } from '../../../room/table-clock.svelte';
  import Routes from '../../../traps/Routes.svelte';
  import TrapBoard from '../../../traps/TrapBoard.svelte';
  import { cssColour } from '../../../ui/colours';
  import { steady } from '../../../ui/steady';
  import ComingGems from './ComingGems.svelte';
  import type { ItemsInSight, Play } from '../modes/play';
  import { swipe } from '../../../traps/steering';
  import Tokens from '../Tokens.svelte';

  /** A swipe must cross this share of the board. */
  const SWIPE = 0.07;
  /** On a zoomed board, nobody should have to step onto a cell that is out of sight. */
  const LOOK_AHEAD = 3;

  const { play, clock }: { play: Play; clock: TableClock } = $props();
  const { runner, course } = $derived(play);
  const { table, seat, own, cast, mode } = $derived(runner);
  const help = $props.id();
  const levelHelp = $derived(runner.room.solo?.help);
  const board = $derived(knownBoard(course.board, own));
  const steadyItems = steady<ItemsInSight>();
  const { items, coming } = $derived(steadyItems(play.itemsAt(clock.now)));
  const isCountingDown = $derived(clock.now < course.startsAt);
  const at = $derived(play.at());
  const cursor = $derived(play.cursor());
  const ownRoute = $derived(play.route());
  const tokens = $derived([
    ...table.racers.flatMap(({ member, at }) =>
      at === null || member === own?.member ? [] : { member, at },
    ),
    ...(own && at !== null ? [{ member: own.member, at }] : []),
  ]);
  const steadyRoutes = steady<ComponentProps<typeof Routes>['routes']>();
  const routes = $derived(
    steadyRoutes(
      [...seat.rivalRoutes, ...(own && ownRoute !== null ? [{ ...own, route: ownRoute }] : [])].map(
        ({ member, start, route }) => ({ start, route, colour: cssColour(cast(member).look.colour) }),
      ),
    ),
  );
  let trapBoard: TrapBoard;
  let hasDragged = false;

  onMount(() => void requestAnimationFrame(() => trapBoard?.focus()));

  function namesAt(index: number): string[] {
    return [
      ...tokens.filter(({ at }) => at === index).map(({ member }) => cast(member).label),
      ...play.namesAt(index),
      ...(coming.some(({ cell }) => cell === index) ? [t.coming] : []),
    ];
  }

  function moveTo(cell: Cell): Move | undefined {
    return MOVES.find((move) => at !== null && destination(board, at, move) === indexOf(board.size, cell));
  }

  function drag(move: Move | undefined): void {
    if (!move) return;
    hasDragged = true;
    play.press(move);
  }

  /** A route is drawn by a finger that starts on the token and goes from cell to cell. Anything else is a swipe. */
  function onpress(point: Point): Gesture<Point> {
    hasDragged = false;
    if (!play.draws || indexOf(board.size, cellUnder(point)) !== at)
      return swipe(point, board.size.cols * SWIPE, drag);
    return { move: (point) => drag(moveTo(cellUnder(point))) };
  }

  function ontap(cell: Cell): void {
    if (!hasDragged) play.tap(indexOf(board.size, cell), moveTo(cell));
  }
</script>

<TrapBoard
  bind:this={trapBoard}
  {board}
  {items}
  {help}
  {namesAt}
  isMisty={(index) => play.isMisty(index)}
  {onpress}
  {ontap}
  label={t.board}
  marksStarts={!mode.hidesTraps}
  numbers={preferences.numbers && !mode.hidesTraps}
  cursor={cursor === null ? null : cellAt(board.size, cursor)}
  place={runner.place}
  lookAhead={LOOK_AHEAD}
  captures={own?.isFinished === false}
>
  {#snippet under()}<Routes {board} {routes} />{/snippet}
  {#if play.parts.Marks}<play.parts.Marks play={play as never} now={clock.now} />{/if}
  {#if levelHelp}<levelHelp.Pointer help={levelHelp} {play} />{/if}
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
<p id={help} hidden>{t.boardHelp} {play.help()}</p>
